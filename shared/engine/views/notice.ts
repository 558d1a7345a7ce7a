import { listed } from '../../english.ts';
import { isClaim } from '../model/corrections.ts';
import { isTalk, type Change, type Entry, type Revision } from '../model/entry.ts';
import type { Work } from '../log/work.ts';
import { GM, type Viewer } from '../model/table.ts';
import { headlineOf } from './headline.ts';
import { narrate, type FeedContext } from './narrate.ts';
import { nameOf } from './table-sentences.ts';
import type { Narration } from '../model/view-types.ts';

export const KNOCK_ONS = ['dropped', 'revised', 'restored'] as const;

const DEEDS: Partial<Record<Change, string>> = {
  redone: 'The GM brings back',
  amended: 'The GM amends',
  reverted: 'The GM takes back a re-roll or a stunt in',
};

const MOST_NUMBERS = 8;

/** The entries that a correction has really changed, as far as a viewer may know. The notice of a claim that it names is not one. */
export const changedBy = (revisions: readonly Revision[], viewer: Viewer = GM) =>
  revisions.filter(
    ({ renamed, quiet, forParty, command, change }) =>
      !renamed &&
      !quiet &&
      (viewer.role === 'gm' || !forParty) &&
      (!isClaim(command) || change === 'dropped' || change === 'restored'),
  );

export const seqsOf = (revisions: readonly Revision[], change: Change) =>
  revisions.filter((revision) => revision.change === change).map(({ seq }) => seq);

/** What an entry is quoted by. */
export function headline(context: FeedContext, revision: Revision): string {
  const narration = narrate(context, revision);
  return narration ? headlineOf(narration) : '';
}

/** Talk is never quoted, since its words may be withdrawn, now or later. */
function quotation(context: FeedContext, revision: Revision): string {
  if (!isTalk(revision)) return `: “${headline(context, revision)}”`;
  return revision.command.type === 'RollDice' ? ', a roll.' : ', a line of talk.';
}

/** The feed's notice of a correction. It names no entry that its viewer cannot see. */
export function* narratingCorrection(
  context: FeedContext,
  revisions: readonly Revision[],
  actor: Entry['actor'],
): Work<Narration | undefined> {
  const seen: Revision[] = [];
  const characterIds = new Set<string>();
  let secret: boolean | undefined;
  let bookkeeping: true | undefined = true;
  for (const revision of changedBy(revisions, context.viewer)) {
    const narration = narrate(context, revision);
    yield;
    if (!narration) continue;
    if (seen.push(revision) === 1) ({ secret } = narration);
    if (!narration.bookkeeping) bookkeeping = undefined;
    for (const id of narration.characterIds) characterIds.add(id);
  }
  const [first] = seen;
  if (!first) return undefined;

  const isClaimUndone = revisions.some(({ command, change }) => isClaim(command) && change === 'undone');
  const done = isClaimUndone ? 'reverted' : first.change;
  const undone = `${nameOf(typeof actor === 'string' ? undefined : actor)} takes back`;
  const deed = done && { undone, ...DEEDS, ...context.rules.claims.notices }[done];
  const sentences = [
    deed ? `${deed} #${first.seq}${quotation(context, first)}` : 'Something out of sight is corrected.',
  ];
  for (const change of KNOCK_ONS) {
    const numbers = seqsOf(seen, change).map((seq) => `#${seq}`);
    const which = numbers.length > MOST_NUMBERS ? `${numbers.length} later entries` : listed(numbers);
    if (numbers.length) sentences.push(`${which} ${numbers.length > 1 ? 'are' : 'is'} ${change}.`);
  }
  return { sentences, rolls: [], characterIds: [...characterIds], secret, routine: bookkeeping, bookkeeping };
}
