import { capitalise } from '../../../shared/english.ts';
import { memoized } from '../../../shared/memoized.ts';
import type { Timeline } from '../../connection/index.ts';

export type Mark = Timeline['marks'][number];

export const nameMark = ({ kind, number, name }: Mark) => name ?? `${capitalise(kind)} ${number}`;

/** Where the slider stops: a run of bookkeeping takes one place on it, at the run's end. Steps go through them all. */
export const stopsOf = memoized(({ seqs, bookkeeping }: Timeline) => {
  const quiet = new Set(bookkeeping);
  return seqs.filter((seq, index) => index === 0 || !quiet.has(seq) || !quiet.has(seqs[index + 1] ?? 0));
});

/** The first stop that is not before an entry. */
export const stopAt = (timeline: Timeline, seq: number) =>
  Math.max(
    0,
    stopsOf(timeline).findIndex((each) => each >= seq),
  );

/** Each mark with a name that tells it from the others, as "Scene 2, round 3 (#41)". */
export function listMarks({ marks }: Timeline) {
  let scene = '';
  return marks.flatMap((mark, index) => {
    if (mark.kind === 'scene') scene = nameMark(mark);
    if (marks[index + 1]?.seq === mark.seq) return [];
    const round = mark.kind === 'round' ? `, round ${mark.number}` : '';
    return [{ seq: mark.seq, label: `${scene}${round} (#${mark.seq})` }];
  });
}
