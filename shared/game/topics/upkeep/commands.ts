import { z } from 'zod';
import { aboutOneOrMore, characterRef, id, name, tagged } from '../../../engine/index.ts';
import { modifier } from '../../model/fields.ts';
import { CAUSES } from '../../model/distraction-causes.ts';
import { characterTargets } from '../../rules/input/check-schemas.ts';

export const upkeepCommands = [
  tagged('MaintainPower', {
    characterId: characterRef,
    effectId: id,
    action: z.enum(['standard', 'move']),
  }).describe('Pays for a Concentration power this turn. As a move action it needs a Concentration roll.'),
  tagged('DropPower', { characterId: characterRef, effectId: id }).describe(
    "Ends one of the character's own lasting powers.",
  ),
  tagged('ResistPower', { characterId: characterRef, effectId: id, modifier: modifier.optional() }).describe(
    'Rolls a fresh save against a power that is on the character. Success frees them.',
  ),
  tagged('ShiftBonus', { characterId: characterRef, effectId: id, choice: name }).describe(
    "Moves the bonus of the character's Combat Sense to another of its uses. In a fight, only in their turn and before they act.",
  ),
  tagged('MarkUnderWard', { effectId: id, targets: characterTargets }).describe(
    'Says who is under a Ward now, in place of those who were.',
  ),
  tagged('EndEffect', { effectId: id, targetId: characterRef.optional() }).describe(
    'Ends any lasting power, or takes it off one target. This also wakes a sleeper.',
  ),
  aboutOneOrMore('Distract', { cause: z.enum(CAUSES), damageBonus: modifier.optional() }).describe(
    'Calls for Concentration from those with a power up or a cast in progress.',
  ),
] as const;

export type UpkeepCommand = z.infer<(typeof upkeepCommands)[number]>;
