import { z } from 'zod';
import { aboutOneOrMore, id, modifier, tagged, whole } from '../../protocol/fields.ts';
import { LIMITS } from '../../protocol/limits.ts';
import { adjustment } from './events.ts';
import { sheet, sheetChanges } from './sheet.ts';
import { CHECKS } from './terms.ts';

const askedCheck = { check: z.enum(CHECKS), difficulty: modifier.optional(), modifier: modifier.optional() };

export const characterCommands = [
  tagged('CreateCharacter', { sheet, count: whole(1, LIMITS.copiesPerCommand).optional() }).describe(
    "Makes a character. A player's is their own hero. The GM may give `count` for numbered copies.",
  ),
  tagged('UpdateCharacter', { characterId: id, sheet: sheetChanges }).describe(
    'Replaces the given fields of a sheet. A null puts a field back to its default.',
  ),
  tagged('RemoveCharacter', { characterId: id }).describe(
    'Takes a character out of the game, with their powers.',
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
