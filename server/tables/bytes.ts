import { jsonPieces } from '../../shared/engine/log/json-pieces.ts';
import type { Work } from '../../shared/engine/log/work.ts';

const PIECE_LENGTH = 32 * 1024;

/** A value's JSON as UTF-8, made a little at a time. No member `depth` levels down may be large. */
export function* encoding(value: unknown, depth: number): Work<Buffer[]> {
  const encoded: Buffer[] = [];
  let text = '';
  for (const piece of jsonPieces(value, depth)) {
    text += piece;
    if (text.length < PIECE_LENGTH) continue;
    encoded.push(Buffer.from(text));
    text = '';
    yield;
  }
  return [...encoded, Buffer.from(text)];
}

/** Text as UTF-8, in pieces large enough to be cheap to send, and small enough to show a slow reader's progress. */
export async function* evenPieces(texts: AsyncIterable<string>): AsyncGenerator<Buffer> {
  let text = '';
  for await (const more of texts) {
    text += more;
    while (text.length > PIECE_LENGTH) {
      // Never between the two halves of one character.
      const end = (text.codePointAt(PIECE_LENGTH - 1) ?? 0) > 0xffff ? PIECE_LENGTH - 1 : PIECE_LENGTH;
      yield Buffer.from(text.slice(0, end));
      text = text.slice(end);
    }
  }
  yield Buffer.from(text);
}
