/** Counts of calls as text. They may have thousands of digits. */
import { grouped, powerOfTen } from '../../../base/numbers';

const MOST_DIGITS = 24;
const MOST_GROUPED = 10n ** 15n;
const COMPACT = new Intl.NumberFormat('en', { notation: 'compact' });

/** The first two digits and the exponent, without writing out a very long number in decimal. */
function magnitudeOf(count: bigint) {
  const hex = count.toString(16);
  const shift = Math.max(0, hex.length - 13);
  const log = Math.log10(parseInt(hex.slice(0, 13), 16)) + shift * Math.log10(16);
  const exponent = Math.floor(log);
  return { exponent, lead: Math.floor(10 ** (log - exponent + 1)) / 10 };
}

/** For a sentence. A long count is written as a program would print it, and a very long one is rounded. */
export function countInFull(count: bigint): string {
  if (count < MOST_GROUPED) return grouped(Number(count));
  const { exponent, lead } = magnitudeOf(count);
  return exponent < MOST_DIGITS ? `${count}` : `about ${lead} × ${powerOfTen(exponent)}`;
}

/** For a label, in at most five characters or so. */
export function countInBrief(count: bigint): string {
  if (count < 10_000n) return `${count}`;
  if (count < MOST_GROUPED) return COMPACT.format(count);
  const { exponent, lead } = magnitudeOf(count);
  return `${Math.floor(lead)}e${exponent}`;
}

export const callsInWords = (count: bigint) =>
  count === 1n ? '1 call' : `${countInFull(count)} calls`;
