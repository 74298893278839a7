/** A number, with its lowest terms ("622/105", or "4") where a solver worked them out. */
export interface Quantity {
  value: number;
  exact?: string;
}

export const clamp = (value: number, low: number, high: number) =>
  Math.max(low, Math.min(value, high));

/** The whole numbers from `first` to `last`, both included. */
export const range = (first: number, last: number) =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

/** 2500 as "2,500". */
export const grouped = (whole: number) => String(whole).replace(/\B(?=(\d{3})+$)/g, ',');

/** At most four characters: "950", "12k", "1M". */
export function compact(whole: number): string {
  const thousands = Math.floor(Math.log10(Math.max(1, whole * 1.0005)) / 3);
  return `${Math.round(whole / 1000 ** thousands)}${['', 'k', 'M', 'G', 'T'][thousands]}`;
}

/** 12 as "10¹²". */
export const powerOfTen = (exponent: number) =>
  `10${String(exponent).replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)])}`;

/** "1, 2 and 3". */
export const listed = (items: readonly (string | number)[], word = 'and') =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1)}`;

export const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** "1 pair", "2,500 cards". */
export const counted = (count: number, noun: string, plural = `${noun}s`) =>
  `${grouped(count)} ${count === 1 ? noun : plural}`;

/** Rounded to `places`, without trailing zeros. A number near 0, or just under 1, gets more. */
export function decimal(value: number, places = 3): string {
  const size = Math.abs(value);
  if (size >= 1e9) return value.toExponential(2).replace('e+', 'e');
  const gap = size > 0.999 && size < 1 - 1e-9 ? 1 - size : size;
  const needed = gap > 0 && gap < 0.1 ? Math.min(1 - Math.floor(Math.log10(gap)), 12) : 0;
  const fixed = value.toFixed(Math.max(places, needed));
  return fixed.includes('.') ? fixed.replace(/\.?0+$/, '') : fixed;
}

/** The longest fraction that still reads at a glance. */
const LONGEST_FRACTION = 11;

/** A quantity in a sentence or a cell: its fraction if that is short, else a decimal. */
export function spell({ value, exact }: Quantity, longest = LONGEST_FRACTION, places = 3): string {
  return exact !== undefined && exact.length <= longest ? exact : decimal(value, places);
}

/** Whether `spell` has to round. */
export const isRounded = (quantity: Quantity) =>
  spell(quantity) !== quantity.exact && Math.abs(Number(spell(quantity)) - quantity.value) > 1e-12;

/** As `spell`, with "about" before a rounded number. */
export const about = (quantity: Quantity) =>
  isRounded(quantity) ? `about ${spell(quantity)}` : spell(quantity);

/** As `spell`, in TeX. */
export function tex(quantity: Quantity, longest = LONGEST_FRACTION): string {
  return spell(quantity, longest)
    .replace(/^(\d+)\/(\d+)$/, '\\dfrac{$1}{$2}')
    .replace(/e(\d+)$/, '\\times 10^{$1}');
}
