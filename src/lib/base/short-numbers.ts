/** Numbers in less room than their digits need. */
import { shortened } from './text';

/** A number that is written as `text`, in at most `room` characters. */
export function roundedToFit(text: string, number: number, room: number): string {
  // Rounding would turn 1000000007 into 1e9, so both ends are kept. The dots are as wide as two
  // digits.
  if (/^-?\d0{6,}\d*[1-9]\d*$/.test(text))
    return `${text.slice(0, 2)}…${text.slice(-Math.max(room - 4, 1))}`;
  for (let digits = Math.min(room, 15); digits > 1; digits -= 1) {
    const rounded = Number(number.toPrecision(digits));
    const shorter = Math.abs(rounded) < 10 ** digits ? String(rounded) : rounded.toExponential();
    if (shorter.replace('+', '').length <= room) return shorter.replace('+', '');
  }
  return Number(number.toPrecision(1)).toExponential().replace('+', '');
}

/** As `shortened`, but a whole number keeps its size, which its first digits alone would hide. */
export const shortenedValue = (text: string, most: number) =>
  text.length > most && /^-?\d{1,300}$/.test(text)
    ? roundedToFit(text, Number(text), most)
    : shortened(text, most);
