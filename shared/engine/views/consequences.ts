import { LIMITS } from '../../limits.ts';
import { counted } from '../../english.ts';
import { required } from '../../required.ts';
import { digestOf } from '../corrections/correct.ts';
import type { Change, Revision } from '../log/entry.ts';
import { bodyOf, isStruck, type Step } from '../log/fold.ts';
import type { Work } from '../log/work.ts';
import type { RuleSet } from '../rule-set.ts';
import { GM } from '../table/table.ts';
import { narrate, type FeedContext, type Narration } from './narrate.ts';
import { changedBy, headline, seqsOf } from './notice.ts';
import type { CorrectionPreview, RollView } from './types.ts';

const VERBS: Partial<Record<Change, string>> = {
  redone: 'brought back',
  rerolled: 're-rolled',
  stunted: 'given its stunt',
  reverted: 'worked out without it',
};

function sentenceFor(context: FeedContext, revision: Revision): string {
  const { seq, change = 'revised', reason = '', underNewRules } = revision;
  if (change === 'dropped') return `#${seq} will be dropped: “${headline(context, revision)}” ${reason}`;
  const story = narrate(context, revision)?.sentences.join(' ') ?? '';
  if (change === 'undone') return `#${seq} will be taken back: ${story}`;
  const rules = underNewRules ? " under today's rules, which are newer than it" : '';
  return `#${seq} will be ${VERBS[change] ?? change}${rules}, to read: ${story}`;
}

const linesOf = (narration?: Narration) =>
  new Set([...(narration?.notes ?? []), ...(narration?.rolls ?? []).flatMap(({ text }) => text ?? [])]);

const dieKey = ({ name, characterId, nth }: RollView) => [name, characterId, nth].join();

/** The sums that differ. A die belongs to its roller, so a new roller means a new die, and that is said. */
function arithmeticFor(context: FeedContext, { before, after }: Step['changes'][number]): string[] {
  if (isStruck(after)) return [];
  const [old, next] = [before, after].map((each) => narrate(context, bodyOf(each)));
  const rolledBefore = new Set(old?.rolls.filter(({ byHand }) => !byHand).map(dieKey));
  const newDice = new Set(
    next?.rolls.filter((roll) => !roll.byHand && !rolledBefore.has(dieKey(roll))).map(({ text }) => text),
  );
  const [was, now] = [linesOf(isStruck(before) ? undefined : old), linesOf(next)];
  return [
    ...[...was].filter((line) => !now.has(line)).map((line) => `Was: ${line}`),
    ...[...now]
      .filter((line) => !was.has(line))
      .map((line) => `Now${newDice.has(line) ? ', with a new die' : ''}: ${line}`),
  ];
}

/** What the GM is told before a correction is made, from the entry after the first `skip` on. */
export function* previewingCorrection(
  rules: RuleSet,
  { entry: { revisions = [] }, table, changes }: Step,
  skip = 0,
): Work<CorrectionPreview> {
  const context = { rules, now: table, viewer: GM };
  const changed = changedBy(revisions);
  const shown = changed.slice(skip, skip + LIMITS.entriesPerPreview);
  const more = Math.max(0, changed.length - skip - shown.length);
  const sentences: string[] = [];
  const arithmetic: string[][] = [];
  for (const revision of shown) {
    sentences.push(sentenceFor(context, revision));
    yield;
    arithmetic.push(arithmeticFor(context, required(changes[revisions.indexOf(revision)], 'such change')));
    yield;
  }
  const renamed = revisions.filter((revision) => revision.renamed).length;
  if (more > 0) sentences.push(`${counted(more, 'more entry', 'more entries')} will change too.`);
  else if (renamed > 0)
    sentences.push(`${counted(renamed, 'later entry', 'later entries')} will only name someone differently.`);
  else if (changed.length === 1) sentences.push('No later entry will change.');
  return {
    dropped: seqsOf(changed, 'dropped'),
    revised: seqsOf(changed, 'revised'),
    restored: seqsOf(changed, 'restored'),
    sentences,
    arithmetic,
    more,
    confirm: digestOf(revisions),
  };
}
