import { diff3Merge } from 'node-diff3';
export interface NoteWords {
  title: string;
  text: string;
}

/** Lines that two people changed at once. Every new line of both is kept, and an old one goes if either took it out. */
function keepBoth(base: string[], theirs: string[], mine: string[]): string[] {
  // Neighbouring lines, each rewritten in its place.
  if (base.length > 1 && theirs.length === base.length && mine.length === base.length)
    return base.flatMap((line, index) =>
      keepBoth([line], theirs.slice(index, index + 1), mine.slice(index, index + 1)),
    );
  const isNew = (line: string) => !base.includes(line);
  return [
    ...theirs.filter((line) => line === '' || isNew(line) || mine.includes(line)),
    ...mine.filter((line) => line === '' || (isNew(line) && !theirs.includes(line))),
  ];
}

/** My changes to a note, laid over those that someone else made to it meanwhile. */
export function mergeNotes(base: NoteWords, theirs: NoteWords, mine: NoteWords): NoteWords {
  const linesOf = ({ text }: NoteWords) => text.split('\n');
  const lines = diff3Merge(linesOf(theirs), linesOf(base), linesOf(mine), {
    excludeFalseConflicts: true,
  }).flatMap(({ ok = [], conflict }) => (conflict ? keepBoth(conflict.o, conflict.a, conflict.b) : ok));
  return { title: mine.title === base.title ? theirs.title : mine.title, text: lines.join('\n') };
}
