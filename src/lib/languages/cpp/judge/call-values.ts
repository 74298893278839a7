/** Reads a Call's values, as LeetCode prints them or as C++ or Python writes them. */

export interface GivenValue {
  /** The parameter that it is for, if the Call says. */
  name?: string;
  /** The words that `library/leetcode.h` reads. */
  words: string[];
}

const PIECE = /\s*("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+\s*=|[-+]?[\w.]+(?:[-+]\d+)?|\S)/gy;
const CLOSING: Record<string, string> = { '[': ']', '{': '}' };
const ESCAPED: Record<string, string> = { n: '\n', t: '\t' };

function wordOf(piece: string): string | undefined {
  if (/^["']./.test(piece))
    return `"${piece.slice(1, -1).replace(/\\(.)/g, (_, mark) => ESCAPED[mark] ?? mark)}`;
  if (/^[-+]?\d+(L|LL)?$/i.test(piece)) return `i${piece}`;
  if (Number.isFinite(Number(piece))) return `f${piece}`;
  if (/^(true|false)$/i.test(piece)) return `b${Number(/^t/i.test(piece))}`;
  return /^(null|nullptr|none)$/i.test(piece) ? 'n' : undefined;
}

/** Returns `undefined` if the text is anything but a list of plain values. */
export function valuesIn(text: string): GivenValue[] | undefined {
  const pieces = [...text.matchAll(PIECE)].map(([, piece]) => piece).reverse();

  function takeValue(): string[] | undefined {
    const piece = pieces.pop() ?? '';
    if (!(piece in CLOSING)) {
      const word = piece && wordOf(piece);
      return word ? [word] : undefined;
    }
    const items: string[][] = [];
    while (pieces.at(-1) !== CLOSING[piece]) {
      const item = takeValue();
      if (!item) return undefined;
      items.push(item);
      if (pieces.at(-1) === ',') pieces.pop();
    }
    pieces.pop();
    return [`[${items.length}`, ...items.flat()];
  }

  const values: GivenValue[] = [];
  while (pieces.length > 0) {
    const name = pieces.at(-1)?.match(/^(\w+)\s*=$/)?.[1];
    if (name) pieces.pop();
    const words = takeValue();
    if (!words) return undefined;
    values.push({ name, words });
    if (pieces.at(-1) === ',') pieces.pop();
  }
  return values;
}
