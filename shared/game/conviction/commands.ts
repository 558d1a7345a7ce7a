import type { z } from 'zod';
import { aboutOneOrMore, id, note, tagged, whole } from '../../engine/fields.ts';
import { GM_ONLY, OWNER, type Senders } from '../core/topic.ts';

export const convictionCommands = [
  tagged('SpendConviction', { characterId: id, note: note.optional() }).describe(
    'Spends a point: on clinging to life if the character is dying, and otherwise on whatever `note` says.',
  ),
  aboutOneOrMore('AwardConviction', { points: whole(1, 10), note: note.optional() }).describe(
    'Awards Conviction.',
  ),
] as const;

export type ConvictionCommand = z.infer<(typeof convictionCommands)[number]>;

export const convictionSenders: Senders<ConvictionCommand> = {
  SpendConviction: OWNER,
  AwardConviction: GM_ONLY,
};
