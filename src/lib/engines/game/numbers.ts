/** The whole numbers that each name consists of, if all are one number, or all are pairs. */
export function numbersIn(names: string[]): number[][] | undefined {
  const form = [/^\d{1,9}$/, /^\(\d{1,9}, \d{1,9}\)$/].find((one) =>
    names.every((name) => one.test(name)),
  );
  return form && names.map((name) => (name.match(/\d+/g) ?? []).map(Number));
}
