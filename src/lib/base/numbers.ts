/** A number, with its lowest terms ("622/105", or "4") where a solver worked them out. */
export interface Quantity {
  value: number;
  exact?: string;
}

const SUPERSCRIPT_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

export const clamp = (value: number, low: number, high: number) =>
  Math.max(low, Math.min(value, high));

/** The whole numbers from `first` to `last`, both included. */
export const range = (first: number, last: number) =>
  Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

const GROUPED = new Intl.NumberFormat('en-GB', {
  maximumFractionDigits: 20,
  signDisplay: 'negative',
});

/** 2500 as "2,500". */
export const grouped = (value: number) => GROUPED.format(value);

/** 12 as "10¹²". */
export const powerOfTen = (exponent: number) =>
  `10${String(exponent).replace(/\d/g, (digit) => SUPERSCRIPT_DIGITS[Number(digit)])}`;

/** British English puts no comma before the last item. */
const LISTS = {
  and: new Intl.ListFormat('en-GB', { type: 'conjunction' }),
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
};

/** "1, 2 and 3". */
export const listed = (items: readonly (string | number)[], word: keyof typeof LISTS = 'and') =>
  LISTS[word].format(items.map(String));

export const gcd = (first: number, second: number): number =>
  second ? gcd(second, first % second) : first;

export const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

/** A number too large to write out, from its logarithm: "1.33 × 10⁵⁰". */
export function scientific(log: number, places = 2): string {
  const [digits, carry] = (10 ** (log % 1)).toExponential(places).split('e');
  return `${Number(digits)} × ${powerOfTen(Math.floor(log) + Number(carry))}`;
}

const LEAST_SCIENTIFIC = 1e9;
const MOST_EXTRA_PLACES = 12;

/** As `toFixed`, but a half is always rounded up. `toFixed` sees 1.005 as a float just below that. */
function roundedTo(value: number, places: number): string {
  const isHalf = Math.abs(((Math.abs(value) * 10 ** places) % 1) - 0.5) < 1e-9;
  return (isHalf ? value + (Math.sign(value) * 10 ** -places) / 4 : value).toFixed(places);
}

/**
 * A number rounded to `places`, without trailing zeros. A number near 0, or just under 1, gets
 * enough places to show two digits of its distance from there.
 */
export function decimal(value: number, places = 3): string {
  const size = Math.abs(value);
  if (size >= LEAST_SCIENTIFIC) return scientific(Math.log10(size));
  const isJustUnderOne = size > 0.999 && size < 1 - 1e-9;
  const gap = isJustUnderOne ? 1 - size : size;
  const isGapSmall = gap > 0 && gap < 0.1;
  const needed = isGapSmall ? Math.min(1 - Math.floor(Math.log10(gap)), MOST_EXTRA_PLACES) : 0;
  const fixed = roundedTo(value, Math.max(places, needed));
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

/** A number as `spell` writes it, in TeX. */
export const texOf = (spelled: string) =>
  spelled
    .replace(/^(\d+)\/(\d+)$/, '\\dfrac{$1}{$2}')
    .replace(
      /× 10(.+)/,
      (_, exponent: string) =>
        `\\times 10^{${[...exponent].map((digit) => SUPERSCRIPT_DIGITS.indexOf(digit)).join('')}}`,
    );

/** As `spell`, in TeX. */
export const tex = (quantity: Quantity, longest = LONGEST_FRACTION) =>
  texOf(spell(quantity, longest));

/** "= 1/5", or "≈ 0.333" where that is rounded. */
export const equals = (quantity: Quantity) =>
  `${isRounded(quantity) ? '≈' : '='} ${spell(quantity)}`;

const MOST_PLACES = 13;

/**
 * How many places the parts of a calculation need, so that whoever works it out as printed gets the
 * printed result. `workOut` is given the function that rounds a part.
 */
export function placesFor(
  result: number,
  resultPlaces: number,
  workOut: (round: (part: number) => number) => number,
): number {
  const isEnough = (places: number) =>
    decimal(
      workOut((part) => Number(decimal(part, places))),
      resultPlaces,
    ) === decimal(result, resultPlaces);
  return range(resultPlaces, MOST_PLACES).find(isEnough) ?? MOST_PLACES;
}
