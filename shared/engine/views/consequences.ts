import { counted } from '../../english.ts';
import { digestOf } from '../corrections/correct.ts';
import type { Revision } from '../log/entry.ts';
import { bodyOf, isStruck, type Step } from '../log/fold.ts';
import type { RuleSet } from '../rule-set.ts';
import { narrate, type Narration, type FeedContext } from './narrate.ts';
import { changedBy, headline, seqsOf } from './notice.ts';
import type { CorrectionPreview, RollView } from './types.ts';

const ENTRIES_PER_PREVIEW = 40;

function sentenceFor(context: FeedContext, revision: Revision): string {
  const { seq, change = 'revised', reason = '', underNewRules } = revision;
  if (change === 'dropped') return `#${seq} will be dropped: “${headline(context, revision)}” ${reason}`;
  const story = narrate(context, revision)?.sentences.join(' ') ?? '';
  if (change === 'undone') return `#${seq} will be taken back: ${story}`;
  const rules = underNewRules ? " under today's rules, which are newer than it" : '';
  return `#${seq} will be ${change === 'redone' ? 'brought back' : change}${rules}, to read: ${story}`;
}

/** The sums that differ. A die belongs to its roller, so a new roller means a new die, and that is said. */
function arithmeticFor(context: FeedContext, { before, after }: Step['changes'][number]): string[] {
  if (isStruck(after)) return [];
  const [old, next] = [before, after].map((each) => narrate(context, bodyOf(each)));
  const linesOf = (narration?: Narration) => [
    ...(narration?.notes ?? []),
    ...(narration?.rolls ?? []).flatMap(({ text }) => text ?? []),
  ];
  const [was, now] = [isStruck(before) ? [] : linesOf(old), linesOf(next)];
  const isNewDie = (line: string) => {
    const roll = next?.rolls.find(({ text }) => text === line);
    const isSame = ({ name, characterId, nth }: RollView) =>
      name === roll?.name && characterId === roll.characterId && nth === roll.nth;
    return roll && !roll.byHand && !old?.rolls.some((each) => isSame(each) && !each.byHand);
  };
  return [
    ...was.filter((line) => !now.includes(line)).map((line) => `Was: ${line}`),
    ...now
      .filter((line) => !was.includes(line))
      .map((line) => `Now${isNewDie(line) ? ', with a new die' : ''}: ${line}`),
  ];
}

/** What the GM is told before a correction is made, from the entry after the first `skip` on. */
export function previewCorrection(
  rules: RuleSet,
  { entry: { revisions = [] }, table, changes }: Step,
  skip = 0,
): CorrectionPreview {
  const context = { rules, now: table, viewer: { role: 'gm' } } as const;
  const changed = changedBy(revisions);
  const shown = changed.slice(skip, skip + ENTRIES_PER_PREVIEW);
  const more = Math.max(0, changed.length - skip - shown.length);
  const sentences = shown.map((revision) => sentenceFor(context, revision));
  const renamed = revisions.length - changed.length;
  if (more > 0) sentences.push(`${counted(more, 'more entry', 'more entries')} will change too.`);
  else if (renamed > 0)
    sentences.push(`${counted(renamed, 'later entry', 'later entries')} will only name someone differently.`);
  else if (changed.length === 1) sentences.push('No later entry will change.');
  return {
    dropped: seqsOf(changed, 'dropped'),
    revised: seqsOf(changed, 'revised'),
    restored: seqsOf(changed, 'restored'),
    sentences,
    arithmetic: changes
      .filter(({ after }) => shown.some(({ seq }) => seq === after.entry.seq))
      .map((change) => arithmeticFor(context, change)),
    more,
    confirm: digestOf(revisions),
  };
}
