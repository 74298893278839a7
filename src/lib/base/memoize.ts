/** Remembers a function's result for each object, for as long as that object lives. */
export function memoize<Key extends object, Result>(compute: (key: Key) => Result) {
  const results = new WeakMap<Key, Result>();
  return (key: Key): Result => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Result;
  };
}
