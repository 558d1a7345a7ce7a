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
