import { z } from 'zod';
import { aboutOneOrMore, id, modifier, tagged, whole } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { adjustment } from './events.ts';
import { progress } from './progress.ts';
import { sheet, sheetChanges } from './sheet.ts';
import { CHECKS } from './terms.ts';

const askedCheck = { check: z.enum(CHECKS), difficulty: modifier.optional(), modifier: modifier.optional() };

export const characterCommands = [
  tagged('CreateCharacter', {
    sheet,
    count: whole(1, LIMITS.copiesPerCommand).optional(),
    firstNumber: whole(1, 100_000).optional(),
    progress: progress.optional(),
  }).describe(
    "Makes a character. A player's is their own hero. The GM may give `count` for copies, which are numbered on from any of that name, or from `firstNumber` if that is higher.",
  ),
  tagged('UpdateCharacter', {
    characterId: id,
    sheet: sheetChanges,
    from: sheetChanges.optional(),
    progress: progress.optional(),
  }).describe(
    "Replaces the given fields of a sheet. A null puts a field back to its default. If `from` gives a field as you last saw it, only the parts that you changed are replaced, and someone else's edit stays.",
  ),
  tagged('RemoveCharacter', { characterId: id }).describe(
    'Takes a character out of the game, with their powers. A player can remove a hero of their own making, outside a fight, if the sheets are not locked.',
  ),
  tagged('AdjustCharacter', { characterId: id, ...adjustment.shape }).describe(
    'Sets a track or a pool outright. `damage` is the whole track, as counts of marks.',
  ),
  tagged('RollCheck', { characterId: id, ...askedCheck }).describe(
    'Rolls a save, an ability check or Concentration.',
  ),
  aboutOneOrMore('CallForCheck', askedCheck).describe('Rolls the same save or check for several characters.'),
] as const;

export type CharacterCommand = z.infer<(typeof characterCommands)[number]>;
