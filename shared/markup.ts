/** A link to anything else is shown as text. */
export const WEB_ADDRESS = /^(https?:\/\/|mailto:)/i;

/** Chinese and Japanese have no spaces, so their emphasis always stands between letters. */
const WORDLIKE = /[\d\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u;

/** Whether a run of stars is meant as it is typed, as in `2d6*10`, `f*ck` or `2**8`, and not as emphasis. */
export function areStarsText(before: string, count: number, after: string): boolean {
  if (count > 1) return /\d/.test(before) && /\d/.test(after);
  return (WORDLIKE.test(before) || before === ')' || before === '%') && WORDLIKE.test(after);
}

/** A rule, a heading's underline, a table's second row, or a fence. */
const DRAWN_LINE = /^(?:[\s|:=*_-]*|\s*(?:```|~~~)[^`]*)$/;

/** What opens a quote, a heading, a bullet or a task. */
const LINE_SIGNS = /^(?:\s|>|#{1,6}\s|[-+*]\s|\[[ x]\]\s)*/i;

const LINK = /(!?)\[([^[\]]*)\]\(([^\s()[\]]*)\)/g;

/** An escaped sign, a span of code, or a run of the signs that emphasise. */
const INLINE_SIGNS = /\\([!-/:-@[-`{-~])|`([^`]+)`|\*+|_+|~{2,}/g;

/** Signs that nothing closes are text, so they come out only in pairs. */
function withoutEmphasis(line: string): string {
  const pieces: string[] = [];
  const open = new Map<string, number[]>();
  let from = 0;
  for (const { 0: run, 1: escaped, 2: code, index } of line.matchAll(INLINE_SIGNS)) {
    pieces.push(line.slice(from, index));
    from = index + run.length;
    const [before, sign, after] = [line.charAt(index - 1), run.charAt(0), line.charAt(from)];
    const isText =
      sign === '_'
        ? WORDLIKE.test(before) && WORDLIKE.test(after)
        : sign === '*' && areStarsText(before, run.length, after);
    const text = escaped ?? code ?? (isText ? run : undefined);
    if (text !== undefined) {
      pieces.push(text);
      continue;
    }
    const openers = open.get(sign) ?? [];
    open.set(sign, openers);
    const closed = before.trim() ? openers.splice(-run.length) : [];
    for (const at of closed) pieces[at] = '';
    for (let left = run.length - closed.length; left > 0; left--) {
      if (after.trim()) openers.push(pieces.length);
      pieces.push(sign);
    }
  }
  return pieces.join('') + line.slice(from);
}

/**
 * A note's words as they are shown, for a search. It takes one pass over each line, where a Markdown parser can take
 * seconds over one crafted page, and the server reads every note for every search (G9).
 */
export const withoutMarkup = (markdown: string) =>
  markdown
    .split('\n')
    .filter((line) => !DRAWN_LINE.test(line))
    .map((line) => {
      const words = line
        .replace(LINE_SIGNS, '')
        .replace(LINK, (_link, picture: string, label: string, address: string) =>
          picture || WEB_ADDRESS.test(address) ? label || address : `${label} (${address})`,
        );
      return withoutEmphasis(words.startsWith('|') ? words.replace(/(?<!\\)\|/g, ' ') : words);
    })
    .join('\n');
