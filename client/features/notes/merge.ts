import { diff3Merge } from 'node-diff3';
import { sameJson } from '../../../shared/json.ts';

export interface NoteWords {
  title: string;
  text: string;
}

/** Lines that two people changed at once. Where both changed the same one, both versions are kept, for them to tidy. */
function keepBoth(base: string[], theirs: string[], mine: string[]): string[] {
  if (sameJson(mine, base) || sameJson(mine, theirs)) return theirs;
  if (sameJson(theirs, base)) return mine;
  // Neighbouring lines, each rewritten in its place.
  if (base.length > 1 && theirs.length === base.length && mine.length === base.length)
    return base.flatMap((line, index) =>
      keepBoth([line], theirs.slice(index, index + 1), mine.slice(index, index + 1)),
    );
  return [...theirs, ...mine];
}

/** My changes to a note, laid over those that someone else made to it meanwhile. */
export function mergeNotes(base: NoteWords, theirs: NoteWords, mine: NoteWords): NoteWords {
  const linesOf = ({ text }: NoteWords) => text.split('\n');
  const lines = diff3Merge(linesOf(theirs), linesOf(base), linesOf(mine), {
    excludeFalseConflicts: true,
  }).flatMap(({ ok = [], conflict }) => (conflict ? keepBoth(conflict.o, conflict.a, conflict.b) : ok));
  const [title = mine.title, rival] = keepBoth([base.title], [theirs.title], [mine.title]);
  // Two titles together may be too long for one.
  if (rival !== undefined) lines.unshift(`Also titled: ${rival}`, '');
  return { title, text: lines.join('\n') };
}
