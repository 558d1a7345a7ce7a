/** Looks up a key that came from outside, so that `__proto__` or `constructor` finds nothing. */
export const own = <Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;
