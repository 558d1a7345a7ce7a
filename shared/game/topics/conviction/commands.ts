import { z } from 'zod';
import { aboutOneOrMore, characterRef, tagged, whole } from '../../../engine/index.ts';
import { note } from '../../model/fields.ts';
import { coreTraitField, featField } from '../../rules/input/check-schemas.ts';
import { CONVICTION_USES } from '../../rules/play/conviction.ts';
import { OWNER, type Senders } from '../../rules/play/topic.ts';

export const convictionCommands = [
  tagged('SpendConviction', {
    characterId: characterRef,
    use: z.enum(CONVICTION_USES).optional(),
    targetId: characterRef.optional(),
    check: coreTraitField.optional(),
    feat: featField.optional(),
    note: note.optional(),
  }).describe(
    "Spends a point on a `use`. `targetId` is whom to `stabilise`, `feat` is the one to borrow, and `check` is what an expert's or a generalist's `core` ability is for. A generalist's must be the sheet's `coreTrait`, or becomes it. With no `use`, it stabilises the character if they are dying, and otherwise buys what `note` says.",
  ),
  aboutOneOrMore('AwardConviction', { points: whole(1, 10), note: note.optional() }).describe(
    'Awards Conviction.',
  ),
] as const;

export type ConvictionCommand = z.infer<(typeof convictionCommands)[number]>;

export const convictionSenders: Senders<ConvictionCommand> = {
  SpendConviction: OWNER,
};
