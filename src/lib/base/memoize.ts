/** Remembers a function's result for each object, for as long as that object lives. */
export function memoize<Key extends object, Result>(compute: (key: Key) => Result) {
  const results = new WeakMap<Key, Result>();
  return (key: Key): Result => {
    const result = results.get(key) ?? compute(key);
    results.set(key, result);
    return result;
  };
}
