import { counted, listed } from '../english.ts';
import { digestOf } from '../history/correct.ts';
import type { Revision } from '../history/entry.ts';
import { isTalk } from '../history/intent.ts';
import type { Work } from '../history/work.ts';
import type { Viewer } from '../table/table.ts';
import { tell, type Telling } from './telling.ts';
import type { CorrectionPreview } from './types.ts';

const KNOCK_ONS = ['dropped', 'revised', 'restored'] as const;

const DEEDS: Partial<Record<Revision['change'], string>> = {
  undone: 'The GM takes back',
  redone: 'The GM brings back',
  amended: 'The GM amends',
  rerolled: 'Conviction re-rolls a die in',
};

const GM = { role: 'gm' } as const;

const MOST_NUMBERS = 8;
const MOST_SENTENCES = 40;

const seqsOf = (revisions: readonly Revision[], change: Revision['change']) =>
  revisions.filter((revision) => revision.change === change).map(({ seq }) => seq);

/** The sentence that an entry is quoted by: its first, after any that only bring the turn round to its actor. */
function headline(revision: Revision, viewer: Viewer): string {
  const { events } = revision;
  const start =
    events[0]?.type === 'TurnsPassedOver' ? events.findIndex(({ type }) => type === 'TurnStarted') + 1 : 0;
  const telling = tell({ ...revision, events: events.slice(start) }, viewer) ?? tell(revision, viewer);
  return telling?.sentences[0] ?? '';
}

/** Talk is never quoted, since its words may be withdrawn, now or later. */
function quotation(revision: Revision, viewer: Viewer): string {
  if (!isTalk(revision)) return `: “${headline(revision, viewer)}”`;
  return revision.command.type === 'Say' ? ', a line of talk.' : ', a roll.';
}

/** The feed's notice of a correction. It names no entry that its viewer cannot see. */
export function* tellingCorrection(
  revisions: readonly Revision[],
  viewer: Viewer,
): Work<Telling | undefined> {
  const seen: { revision: Revision; telling: Pick<Telling, 'characterIds' | 'secret'> }[] = [];
  for (const revision of revisions) {
    const telling = tell(revision, viewer);
    if (telling)
      seen.push({ revision, telling: { characterIds: telling.characterIds, secret: telling.secret } });
    yield;
  }
  const [first] = seen;
  if (!first) return undefined;

  const deed = DEEDS[first.revision.change];
  const sentences = [
    deed
      ? `${deed} #${first.revision.seq}${quotation(first.revision, viewer)}`
      : 'Something out of sight is corrected.',
  ];
  for (const change of KNOCK_ONS) {
    const numbers = seqsOf(
      seen.map(({ revision }) => revision),
      change,
    ).map((seq) => `#${seq}`);
    const which = numbers.length > MOST_NUMBERS ? `${numbers.length} later entries` : listed(numbers);
    if (numbers.length) sentences.push(`${which} ${numbers.length > 1 ? 'are' : 'is'} ${change}.`);
  }
  const characterIds = [...new Set(seen.flatMap(({ telling }) => telling.characterIds))];
  return { sentences, rolls: [], characterIds, secret: first.telling.secret };
}

/** What the GM is told before a correction is made. */
export function previewCorrection(revisions: readonly Revision[]): CorrectionPreview {
  const sentences = revisions.slice(0, MOST_SENTENCES).map((revision) => {
    const { seq, change, reason } = revision;
    const story = tell(revision, GM)?.sentences ?? [];
    if (change === 'undone') return `#${seq} will be taken back: ${story.join(' ')}`;
    if (change === 'dropped') return `#${seq} will be dropped: “${headline(revision, GM)}” ${reason ?? ''}`;
    return `#${seq} will be ${change === 'redone' ? 'brought back' : change}, to read: ${story.join(' ')}`;
  });
  const unlisted = revisions.length - sentences.length;
  if (unlisted > 0) sentences.push(`${counted(unlisted, 'more entry', 'more entries')} will change too.`);
  if (revisions.length === 1) sentences.push('No later entry will change.');
  return {
    dropped: seqsOf(revisions, 'dropped'),
    revised: seqsOf(revisions, 'revised'),
    restored: seqsOf(revisions, 'restored'),
    sentences,
    confirm: digestOf(revisions),
  };
}
