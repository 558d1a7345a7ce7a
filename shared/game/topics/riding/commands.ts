import { z } from 'zod';
import { aboutOneOrMore, characterRef, tagged } from '../../../engine/index.ts';
import { sheet } from '../../rules/input/sheet-schema.ts';

const quickly = z.boolean().optional();

export const ridingCommands = [
  tagged('Ride', { characterId: characterRef, mountId: characterRef, quickly }).describe(
    'Gets on a larger creature, as a move action, and on the map goes up to it first. `quickly` is a Ride check to do it as a free action. One that is not an ally must be mastered with a check.',
  ),
  aboutOneOrMore('Dismount', { quickly }).describe(
    'Gets off a mount, as a move action. `quickly` is a Ride check to do it as a free action.',
  ),
  aboutOneOrMore('SeatRiders', { mountId: characterRef.optional(), sheet: sheet.optional() }).describe(
    'Seats characters at no cost: all on `mountId`, or each on a new mount that is made from `sheet`.',
  ),
  tagged('Weave', { characterId: characterRef }).describe(
    "With Mounted Combat, spends the turn on a Ride check that stands for the mount's Defense until the next.",
  ),
] as const;

export type RidingCommand = z.infer<(typeof ridingCommands)[number]>;
