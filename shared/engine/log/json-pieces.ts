/** A value's JSON in pieces, so that a large one can be written between other work. It splits `depth` levels. */
export function* jsonPieces(value: unknown, depth: number): Generator<string> {
  if (depth === 0 || typeof value !== 'object' || value === null) {
    yield JSON.stringify(value ?? null);
    return;
  }
  const isList = Array.isArray(value);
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
