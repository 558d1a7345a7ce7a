/** For what a decider has checked or an event vouches for: a miss is a bug, or an unsound log. */
export function required<Value>(value: Value | null | undefined, what: string): Value {
  if (value === undefined || value === null) throw new Error(`there is no ${what}`);
  return value;
}
