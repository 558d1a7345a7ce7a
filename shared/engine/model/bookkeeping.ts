import { LIMITS } from '../../limits.ts';
import type { Entry, EntryBody } from './entry.ts';
import type { RuleSet } from './rule-set.ts';
import type { EntryView } from './view-types.ts';

/** Whether an entry only keeps the books, as a move on a map does, or corrects nothing but such entries. */
export const isBookkeeping = (rules: RuleSet, entry: EntryBody & Pick<Entry, 'revisions'>) =>
  (entry.revisions ?? [entry]).every(({ command }) => rules.bookkeeping.includes(command.type));

/** Whether a page of the story that was asked for with this `limit` had no room for more. */
export const isFullPage = (entries: readonly Pick<EntryView, 'bookkeeping'>[], limit: number) =>
  entries.length >= LIMITS.entriesPerPage ||
  entries.filter(({ bookkeeping }) => !bookkeeping).length >= limit;
