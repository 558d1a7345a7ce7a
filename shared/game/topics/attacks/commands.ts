import { z } from 'zod';
import { characterRef, ids, name, tagged, whole } from '../../../engine/index.ts';
import { modifier } from '../../model/fields.ts';
import { MANEUVERS } from '../../model/terms.ts';
import {
  characterTargets,
  controlField,
  skillField,
  switchesField,
  takeField,
} from '../../rules/input/check-schemas.ts';
import { approachField } from '../../rules/input/map-schemas.ts';

const flag = z.boolean().optional();
const sides = { characterId: characterRef, targetId: characterRef, ...controlField };

export const attackCommands = [
  tagged('Attack', {
    ...sides,
    lethal: z.boolean(),
    weapon: name.optional(),
    offHand: name.optional(),
    charge: flag,
    ...approachField,
    thrown: flag,
    coupDeGrace: flag,
    sweep: flag,
    distance: whole(0, 100_000).optional(),
    take: takeField.optional(),
    switches: switchesField.optional(),
    modifiers: z.strictObject({ attack: modifier, damage: modifier }).partial().optional(),
  }).describe(
    "Attacks as a standard action, or as a full-round `charge` or `coupDeGrace`. `weapon` and `offHand` are ids of the sheet's weapons, or `unarmed`. On the map a charge carries the attacker, and `approach` moves them into reach first. `distance` is in feet, and `switches` are circumstances, such as `cover`. With `sweep: false`, a good blow strikes no further minions.",
  ),
  tagged('GroupAttack', {
    characterIds: ids,
    targets: characterTargets.min(1),
    lethal: z.boolean(),
    weapon: name.optional(),
    thrown: flag,
    modifier: modifier.optional(),
    endsTurn: flag,
    ...controlField,
  }).describe(
    'Each of the characters who can makes one attack, dealt over the targets in turn. On the map each closes with its target first. Then their turn ends, unless someone who shares it did not attack and still has a standard action. `endsTurn` says otherwise.',
  ),
  tagged('Maneuver', {
    ...sides,
    maneuver: z.enum(MANEUVERS),
    weapon: name.optional(),
    mental: flag,
    ...approachField,
    lethal: flag,
    modifier: modifier.optional(),
    switches: switchesField.optional(),
  }).describe(
    '`hurt`, `pin`, `throw` and `release` are for someone whom the character holds, and `escape` names the holder, or the character for a holder who is hidden. A `mental` grapple goes through a link.',
  ),
  tagged('Feint', {
    ...sides,
    skill: skillField,
    modifier: modifier.optional(),
    switches: switchesField.optional(),
  }).describe(
    'Leaves the target flat-footed against the next attack, if the skill beats their combat check.',
  ),
] as const;

export type AttackCommand = z.infer<(typeof attackCommands)[number]>;
