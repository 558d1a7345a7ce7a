const GAP = ' … ';

/** A text of at most `length`, cut from its middle, since a narration saves its point for the end. */
export function abridged(text: string, length: number): string {
  if (text.length <= length) return text;
  const half = Math.floor((length - GAP.length) / 2);
  // At the end of a word if there is one near, and never within a character.
  const opening = text.slice(0, half).replace(/\s+\S{0,20}$|\p{Cs}$/u, '');
  const ending = text.slice(-half).replace(/^\S{0,20}\s+|^\p{Cs}/u, '');
  return opening + GAP + ending;
}
