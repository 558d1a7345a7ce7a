import { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import { auraTouched, deflected, missed, shoved } from '../../model/events/shared-events.ts';
import { characterOf } from '../../model/game.ts';
import { stored } from '../../model/stored.ts';
import { MANEUVERS } from '../../model/terms.ts';
import { OWNER_ACTS, type Topic } from '../../rules/play/topic.ts';
import { planAttack } from './attack.ts';
import { attackCommands, type AttackCommand } from './commands.ts';
import { planFeint } from './feint.ts';
import { planGroupAttack } from './group-attack.ts';
import { planManeuver } from './maneuver.ts';
import { attackStory } from './story.ts';

const sides = { characterId: stored.characterRef, targetId: stored.characterRef };

const attackEvents = [
  tagged('Attacked', {
    ...sides,
    lethal: z.boolean(),
    how: z.enum(['charge', 'coup-de-grace']).optional(),
    weapon: stored.feat.optional(),
    weaponName: stored.name.optional(),
    offHandName: stored.name.optional(),
  }),
  missed,
  /** A target is listed once for each attack on them, and in `GroupHit` once for each hit. */
  tagged('GroupAttacked', {
    characterIds: stored.ids,
    targets: stored.list(stored.target, 200),
    weaponName: stored.name.optional(),
  }),
  /** B5: these were too far off to attack, with the command's `aim`. */
  tagged('GroupFellShort', {
    characterIds: stored.ids,
    aim: z.strictObject({
      targets: stored.targets,
      weapon: stored.name.optional(),
      thrown: z.boolean().optional(),
    }),
  }),
  tagged('GroupHit', { characterIds: stored.ids, targets: stored.list(stored.target, 200) }),
  tagged('SweptUp', { characterIds: stored.ids }),
  auraTouched,
  deflected,
  /** A failed attack on the character goes on to the target: caught and thrown back, or else redirected. */
  tagged('TurnedBack', { ...sides, isCaught: z.boolean() }),
  tagged('Maneuvered', { ...sides, maneuver: z.enum(MANEUVERS), mental: z.boolean().optional() }),
  shoved,
  tagged('Feinted', sides),
] as const;

export type AttackEvent = z.infer<(typeof attackEvents)[number]>;

export const attackTopic: Topic<AttackCommand, AttackEvent> = {
  title: 'Attacks',
  commands: attackCommands,
  senders: {
    Attack: {
      ...OWNER_ACTS,
      controlled: ['targetId', 'lethal', 'weapon', 'charge', 'approach', 'thrown', 'sweep'],
    },
    GroupAttack: { ...OWNER_ACTS, controlled: ['targets', 'lethal', 'weapon', 'thrown', 'endsTurn'] },
    Maneuver: { ...OWNER_ACTS, controlled: ['targetId', 'maneuver', 'weapon', 'lethal', 'approach'] },
    Feint: { ...OWNER_ACTS, controlled: ['targetId', 'skill'] },
  },
  deciders: { Attack: planAttack, GroupAttack: planGroupAttack, Maneuver: planManeuver, Feint: planFeint },
  events: attackEvents,
  reducers: {
    Attacked(game, { characterId, weapon }) {
      const attacker = characterOf(game, characterId);
      attacker.restrike = null;
      attacker.wielding = weapon ?? attacker.wielding;
    },
  },
  story: attackStory,
};
