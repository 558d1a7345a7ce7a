import { capitalise } from '../../../shared/english.ts';
import type { Timeline } from '../../connection/index.ts';

export type Mark = Timeline['marks'][number];

export const nameMark = ({ kind, number, name }: Mark) => name ?? `${capitalise(kind)} ${number}`;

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
