import { z } from 'zod';
import { tagged } from '../../../engine/index.ts';
import { MANEUVERS } from '../../content/actions/maneuver-list.ts';
import { stored } from '../../model/stored.ts';

const sides = { characterId: stored.characterRef, targetId: stored.characterRef };

export const attackEvents = [
  tagged('Attacked', {
    ...sides,
    lethal: z.boolean(),
    how: z.enum(['charge', 'coup-de-grace']).optional(),
    weapon: stored.feat.optional(),
    weaponName: stored.name.optional(),
    offHandName: stored.name.optional(),
  }),
  /** `isAstray` is a hit that concealment turned into a miss. */
  tagged('Missed', { ...sides, isAstray: z.boolean().optional() }),
  /** A target is listed once for each attack on them, and in `GroupHit` once for each hit. */
  tagged('GroupAttacked', {
    characterIds: stored.ids,
    targets: stored.list(stored.target, 200),
    weaponName: stored.name.optional(),
  }),
  tagged('GroupHit', { characterIds: stored.ids, targets: stored.list(stored.target, 200) }),
  tagged('SweptUp', { characterIds: stored.ids }),
  tagged('AuraTouched', sides),
  tagged('Deflected', { characterId: stored.characterRef }),
  tagged('Maneuvered', { ...sides, maneuver: z.enum(MANEUVERS), mental: z.boolean().optional() }),
  tagged('Shoved', { characterId: stored.characterRef, feet: z.int().min(0) }),
  tagged('Feinted', sides),
] as const;

export type AttackEvent = z.infer<(typeof attackEvents)[number]>;
