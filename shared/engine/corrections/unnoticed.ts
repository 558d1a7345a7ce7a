import { sameJson } from '../../json.ts';
import type { Entry, Revision } from '../model/entry.ts';
import { bodyOf, changeOf, isStruck, type CurrentEntry } from '../log/fold.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { GM, SPECTATOR, type Table, type Viewer } from '../model/table.ts';
import { lastChangeSeen } from '../views/feed.ts';
import { isOpenRequest, narrate } from '../views/narrate.ts';
import type { Narration } from '../model/view-types.ts';
import { privySeats } from '../views/privy.ts';
import { isClaim } from '../model/corrections.ts';

const wordsOf = (told?: Narration) => [told?.sentences, told?.notes, told?.rolls.map(({ text }) => text)];

/** A later entry's revision, marked for those to whom it reads just as it did. They are not told that it changed. */
export function markedIfUnnoticed(
  rules: RuleSet,
  now: Table,
  before: CurrentEntry,
  revision: Revision,
  by: Entry,
): Revision {
  const after = { entry: before.entry, revised: { revision, by } };
  if (isStruck(before) !== isStruck(after) || isClaim(revision.command)) return revision;
  const bothFor = (viewer: Viewer) =>
    [bodyOf(before), revision].map((body) => narrate({ rules, now, viewer }, body));
  const seats = [...privySeats([before])].map((seatId) => ({ role: 'player', seatId }) as const);
  const toParty = [SPECTATOR, ...seats].map(bothFor);
  const [was, is] = revision.renamed ? [] : bothFor(GM);
  const isQuiet = !revision.renamed && sameJson(wordsOf(was), wordsOf(is));

  const marked = isQuiet ? { ...revision, quiet: true, change: changeOf(before) } : revision;
  const seen = lastChangeSeen(before, SPECTATOR);
  // Their copy of the entry also has its command, for as long as that hides nothing.
  const isAsOpen = isOpenRequest(rules, now, bodyOf(before)) === isOpenRequest(rules, now, revision);
  if (isAsOpen && toParty.every(([was, is]) => sameJson(was, is))) return { ...marked, forParty: seen };
  // It keeps the `change` of the revision before, which they may not have been told of.
  const keepsChange = (isQuiet || revision.renamed) && seen.change !== marked.change;
  const readsTheSame = toParty.every(([was, is]) => sameJson(wordsOf(was), wordsOf(is)));
  return keepsChange || readsTheSame ? { ...marked, forParty: { ...seen, rev: by.seq } } : marked;
}
