import { LIMITS } from '../../limits.ts';
import { counted } from '../../english.ts';
import { listedNames, splitNumber } from '../../names.ts';
import { required } from '../../required.ts';
import { isClaim } from '../model/corrections.ts';
import { digestOf } from './correct.ts';
import type { Change, EntryBody, Revision } from '../model/entry.ts';
import { bodyOf, isStruck, type CurrentEntry, type Step } from '../log/fold.ts';
import type { Work } from '../log/work.ts';
import type { RuleSet } from '../model/rule-set.ts';
import { sightOf } from '../table/sight.ts';
import { GM, type Table } from '../model/table.ts';
import { narrate, type FeedContext } from '../views/narrate.ts';
import type { CorrectionPreview, Narration } from '../model/view-types.ts';
import { changedBy, headline, seqsOf } from '../views/notice.ts';
import type { RollView } from '../dice/tally.ts';

const VERBS: Partial<Record<Change, string>> = {
  redone: 'brought back',
  rerolled: 're-rolled',
  stunted: 'given its stunt',
  reverted: 'worked out without it',
};

const storyOf = (context: FeedContext, body: EntryBody & { seq: number }) =>
  narrate(context, body)?.sentences.join(' ') ?? '';

function sentenceFor(context: FeedContext, now: Table, before: CurrentEntry, revision: Revision): string {
  const { seq, command, change = 'revised', reason = '', underNewRules } = revision;
  if (isClaim(command))
    return `#${seq} will be ${change}: the ${command.type === 'Stunt' ? 'stunt' : 're-roll'} in #${command.seq}. ${reason}`.trim();
  if (change === 'dropped') return `#${seq} will be dropped: “${headline(context, revision)}” ${reason}`;
  const story = storyOf(context, revision);
  if (change === 'undone') return `#${seq} will be taken back: ${story}`;
  if (reason) return `#${seq} can no longer happen. ${reason} Play still moves on: ${story}`;
  const rules = underNewRules ? " under today's rules, which are newer than it" : '';
  return isStruck(before) || story !== storyOf({ ...context, now }, bodyOf(before))
    ? `#${seq} will be ${VERBS[change] ?? change}${rules}, to read: ${story}`
    : `#${seq} will come out the same${rules}: “${headline(context, revision)}”`;
}

/** What matters most: how the game will differ, and who will be seen or named differently. */
function summaryOf(rules: RuleSet, before: Table, { entry, table: after }: Step): string[] {
  const lines = rules.compare(before.game, after.game);
  for (const [isHidden, words] of [
    [true, 'hidden from'],
    [false, 'shown to'],
  ] as const) {
    const names = rules.characterIds(after.game).flatMap((id) => {
      const [was, is] = [before, after].map((table) => sightOf(rules, table, id) === 'hidden');
      const isChanged = is === isHidden && was !== is && rules.character(before.game, id);
      return isChanged ? (rules.character(after.game, id)?.name ?? []) : [];
    });
    if (names.length > 0) lines.push(`${listedNames(names)} will be ${words} the players.`);
  }
  const mended = entry.tableEvents.flatMap((event) => {
    if (event.type !== 'NameMended') return [];
    const [[from], [to]] = [splitNumber(event.from), splitNumber(event.to)];
    return `${from === to ? event.from : from} will read ${from === to ? event.to : to} throughout the story.`;
  });
  return [...lines, ...new Set(mended)];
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
  now: Table,
  step: Step,
  skip = 0,
): Work<CorrectionPreview> {
  const { revisions = [] } = step.entry;
  const context = { rules, now: step.table, viewer: GM };
  const changed = changedBy(revisions);
  const shown = changed.slice(skip, skip + LIMITS.entriesPerPreview);
  const more = Math.max(0, changed.length - skip - shown.length);
  const sentences: string[] = [];
  const arithmetic: string[][] = [];
  for (const revision of shown) {
    const change = required(step.changes[revisions.indexOf(revision)], 'such change');
    sentences.push(sentenceFor(context, now, change.before, revision));
    yield;
    arithmetic.push(arithmeticFor(context, change));
    yield;
  }
  const renamed = revisions.filter((revision) => revision.renamed).length;
  if (more > 0) sentences.push(`${counted(more, 'more entry', 'more entries')} will change too.`);
  else if (renamed > 0)
    sentences.push(`${counted(renamed, 'later entry', 'later entries')} will only name someone differently.`);
  else if (changed.length === 1 && !step.entry.tableEvents.some(({ type }) => type === 'NameMended'))
    sentences.push('No later entry will change.');
  return {
    summary: summaryOf(rules, now, step),
    dropped: seqsOf(changed, 'dropped'),
    revised: seqsOf(changed, 'revised'),
    restored: seqsOf(changed, 'restored'),
    sentences,
    arithmetic,
    more,
    confirm: digestOf(revisions),
  };
}
