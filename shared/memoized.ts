/** Works a result out once for each object. Neither the object nor the result may be changed afterwards. */
export function memoized<Key extends object, Result extends object | number>(
  workOut: (key: Key) => Result,
): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    let result = results.get(key);
    if (result === undefined) results.set(key, (result = workOut(key)));
    return result;
  };
}

const MOST_TEXTS = 2000;

/** The same for each text. It forgets them all when it has too many, since people can type any number. */
export function memoizedByText<Result>(workOut: (text: string) => Result): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    if (!results.has(text)) {
      if (results.size >= MOST_TEXTS) results.clear();
      results.set(text, workOut(text));
    }
    return results.get(text) as Result;
  };
}
