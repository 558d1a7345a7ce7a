const LONG_LIST = 50;

/** A value's JSON in pieces, so that a large one can be written between other work. It splits `depth` levels, and a long list just below them. */
export function* jsonPieces(value: unknown, depth: number): Generator<string> {
  const isList = Array.isArray(value);
  const levels = depth + Number(isList && value.length > LONG_LIST);
  if (levels <= 0 || typeof value !== 'object' || value === null) {
    yield JSON.stringify(value ?? null);
    return;
  }
  let comma = '';
  yield isList ? '[' : '{';
  for (const [key, member] of Object.entries(value)) {
    if (member === undefined && !isList) continue;
    yield isList ? comma : `${comma}${JSON.stringify(key)}:`;
    yield* jsonPieces(member, depth - 1);
    comma = ',';
  }
  yield isList ? ']' : '}';
}
