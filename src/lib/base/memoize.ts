/** Remembers what a function made of each object, for as long as that object lives. */
export function memoize<Given extends object, Made>(make: (given: Given) => Made) {
  const known = new WeakMap<Given, Made>();
  return (given: Given): Made => {
    const made = known.get(given) ?? make(given);
    known.set(given, made);
    return made;
  };
}
