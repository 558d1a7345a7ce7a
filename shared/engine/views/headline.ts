import type { Narration } from '../model/view-types.ts';

/** Only someone's own words run to this length, and the entry's text has the rest. */
const LONGEST = 160;

/** An entry's outcome, on one line. */
export function headlineOf({ headline, sentences }: Narration): string {
  const line = (headline ?? sentences[0] ?? '').replace(/\s+/g, ' ');
  if (line.length <= LONGEST) return line;
  return `${line.slice(0, LONGEST - 1).replace(/ \S{0,20}$|\p{Surrogate}$/u, '')}…`;
}
