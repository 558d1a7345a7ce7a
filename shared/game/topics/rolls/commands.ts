import { z } from 'zod';
import { aboutOneOrMore, characterRef, id, tagged, whole } from '../../../engine/index.ts';
import { modifier } from '../../model/fields.ts';
import { checkField, controlField, switchesField, takeField } from '../../rules/input/check-schemas.ts';

const asked = {
  check: checkField,
  difficulty: modifier.optional(),
  against: z.strictObject({ characterId: characterRef, check: checkField }).optional(),
  modifier: modifier.optional(),
};
const chosen = { take: takeField.optional(), switches: switchesField.optional() };

export const rollCommands = [
  tagged('RollCheck', {
    characterId: characterRef,
    ...controlField,
    ...asked,
    ...chosen,
    targetId: characterRef.optional(),
    challenges: whole(0, 10).optional(),
  }).describe(
    'Rolls a save, an ability check or a skill. Its Difficulty is `difficulty`, or the roll of whoever it is `against`, or for Diplomacy and Intimidate that of swaying `targetId`. `take` stands for the die, each of `challenges` adds 5, and `switches` are circumstances.',
  ),
  aboutOneOrMore('CallForCheck', { ...asked, how: z.enum(['now', 'secret', 'ask']).optional() }).describe(
    'Rolls the same check for several characters: openly, or in `secret` for the GM alone. With `ask` it waits for their players, in `asked`.',
  ),
  tagged('AnswerCheck', { characterId: characterRef, askId: id, ...chosen }).describe(
    'Rolls a check that the GM has asked for.',
  ),
  tagged('DismissCheck', { characterId: characterRef, askId: id }).describe(
    'Lets a check that the GM has asked for go unrolled.',
  ),
] as const;

export type RollCommand = z.infer<(typeof rollCommands)[number]>;
