import type { z } from 'zod';
import { aboutOneOrMore, characterRef, ids, name, tagged } from '../../../engine/index.ts';
import { controlField } from '../../rules/input/check-schemas.ts';

export const turnCommands = [
  tagged('StartCombat', { characterIds: ids.optional(), surprised: ids.optional() }).describe(
    'Rolls initiative and starts round 1. Without `characterIds`, for everyone alive. If some are `surprised`, it is a surprise round.',
  ),
  aboutOneOrMore('JoinCombat', {}).describe('Rolls initiative for latecomers.'),
  aboutOneOrMore('LeaveCombat', {}).describe('Takes characters out of the turn order.'),
  tagged('EndTurn', { characterId: characterRef, ...controlField }).describe(
    'Ends the turn, for a whole group of minions too. Unpaid Concentration lapses.',
  ),
  tagged('Delay', { characterId: characterRef, afterId: characterRef }).describe(
    'Moves the turn, for the rest of the fight, to just after someone who is still to come this round.',
  ),
  tagged('EndCombat', {}).describe('Ends the fight, but not the scene.'),
  tagged('EndScene', { clear: ids.optional(), next: name.optional() }).describe(
    'Ends the scene: durations run out, and everyone recovers. The NPCs in `clear` are removed first. `next` names the scene that follows.',
  ),
  tagged('Rest', { characterIds: ids.optional() }).describe(
    'Clears fatigue and damage, and refills Ki. Without `characterIds`, for everyone alive.',
  ),
] as const;

export type TurnCommand = z.infer<(typeof turnCommands)[number]>;
