/** Trees as edge lists: N, or N and N − 1, and then the edges in either direction. */
import { grouped } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { quote, InputError, type TextSpan } from '$lib/base/input-error';
import { casesOf, miscounted } from '$lib/trace/cases';
import { checkEdges } from './edges';

export interface Tree {
  /** Two for each edge. */
  ends: Float64Array;
  span: TextSpan;
}

/** A text's numbers, and how they fall into lines. */
class Numbers {
  readonly all: Float64Array;
  readonly #starts: Int32Array;
  /** By number: its line, from 1. */
  readonly lineOf: Int32Array;

  constructor(readonly text: string) {
    const stray = /[^\d\s,;()[\]"'>-]\S*|(?<![\d ] ?)-\d+/.exec(text);
    if (stray) {
      const message = `${quote(stray[0])} is not a vertex. An edge list holds whole numbers: N, then N − 1 edges.`;
      throw new InputError(message, { at: stray.index, length: stray[0].length });
    }
    const most = Math.ceil(text.length / 2);
    const all = new Float64Array(most);
    [this.#starts, this.lineOf] = [new Int32Array(most), new Int32Array(most)];
    let count = 0;
    let line = 1;
    for (const { 0: word, index } of text.matchAll(/\d+|\r\n?|\n/g)) {
      if (word < '0') line += 1;
      else [all[count], this.#starts[count], this.lineOf[count++]] = [Number(word), index, line];
    }
    this.all = all.subarray(0, count);
  }

  /** How many numbers there are from this one to the end of its line. */
  restOfLine(word: number): number {
    let end = word;
    while (end < this.all.length && this.lineOf[end] === this.lineOf[word]) end += 1;
    return end - word;
  }

  startsLine(word: number): boolean {
    return this.lineOf[word - 1] !== this.lineOf[word];
  }

  /** Whether each line holds just so many numbers. */
  hasLinesOf(length: number): boolean {
    const isInPlace = (_: number, word: number) => this.startsLine(word) === (word % length === 0);
    return this.all.length % length === 0 && this.all.every(isInPlace);
  }

  /** Where the edges start, of the tree whose N is this number: a line `N M` has two to skip. */
  edgesAfter(word: number): number {
    const isPair =
      this.startsLine(word) &&
      this.lineOf[word + 1] === this.lineOf[word] &&
      this.startsLine(word + 2);
    return word + (isPair && this.all[word + 1] === this.all[word] - 1 ? 2 : 1);
  }

  /** How many whole trees the numbers from this one make, or NaN if some are left over. */
  treesFrom(start: number): number {
    let word = start;
    let trees = 0;
    for (; this.all[word] > 0; trees += 1) word = this.edgesAfter(word) + 2 * (this.all[word] - 1);
    return word === this.all.length ? trees : NaN;
  }

  spanOf(first: number, last = first): TextSpan {
    const at = this.#starts[first];
    const lastAt = this.#starts[last];
    return { at, length: lastAt - at + this.text.slice(lastAt, lastAt + 400).search(/\D|$/) };
  }
}

/** Edges alone, one a line. Had the first line been `N M`, the last vertex would not be there. */
function isBareEdges(numbers: Numbers): boolean {
  const { all } = numbers;
  return numbers.hasLinesOf(2) && (numbers.edgesAfter(0) === 1 || all.includes(all.length / 2 + 1));
}

/** Whether the first number counts the trees. Refuses a count that is wrong. */
function hasCount(numbers: Numbers): boolean {
  const { all, lineOf } = numbers;
  const isOneLine = lineOf[0] === lineOf[all.length - 1];
  if (!isOneLine && numbers.restOfLine(0) > 1) return false;
  const following = numbers.treesFrom(1);
  const fits = following > 0 && following === all[0];
  // A second line that is no edge must begin a tree.
  const second = isOneLine ? 0 : numbers.restOfLine(1);
  const isSecondATree = second === 1 || (second > 3 && second === 2 * all[1] - 1);
  if (numbers.treesFrom(0) === 1) return fits && isSecondATree;
  if (isSecondATree && following > 0 && !fits) {
    throw miscounted({ ...numbers.spanOf(0), text: String(all[0]) }, following);
  }
  return fits || isSecondATree;
}

/** An edge that runs over a line's end means that some line holds more, or less, than edges. */
function checkLines(numbers: Numbers, first: number, end: number): void {
  for (let word = first; word < Math.min(end, numbers.all.length); word += 2) {
    if (!numbers.startsLine(word + 1) || word + 1 === numbers.all.length) continue;
    let start = word;
    while (!numbers.startsLine(start)) start -= 1;
    const found = numbers.restOfLine(start);
    const holds =
      ['one number', 'two numbers', 'three numbers'][found - 1] ?? counted(found, 'number');
    throw new InputError(
      `An edge has two ends, and line ${numbers.lineOf[word]} has ${holds}. Leave out any weights.`,
      numbers.spanOf(start, start + found - 1),
    );
  }
}

/** `checkPairs` may refuse a tree before any room is made for it. */
export function readTrees(
  text: string,
  checkPairs: (pairs: number, span: TextSpan) => void,
): Tree[] {
  const numbers = new Numbers(text);
  const { all } = numbers;
  const isColumn = numbers.hasLinesOf(1);

  function treeAt(start: number, first: number, vertices: number): Tree {
    if (vertices < 1)
      throw new InputError('A tree has at least 1 vertex, its root.', numbers.spanOf(start));
    checkPairs(vertices - 1, numbers.spanOf(start));
    const end = first + 2 * (vertices - 1);
    if (!isColumn) checkLines(numbers, first, end);
    const ends = all.subarray(first, end);
    if (end > all.length) {
      const needs = counted(vertices - 1, 'edge');
      const holds = grouped(Math.floor(ends.length / 2));
      const message = `A tree of ${grouped(vertices)} vertices has ${needs}, and this list has ${holds}. Add the rest, or type brackets such as (()()).`;
      throw new InputError(message, numbers.spanOf(start));
    }
    checkEdges(vertices, ends, (one, other = one) => numbers.spanOf(first + one, first + other));
    return { ends, span: numbers.spanOf(start, end - 1) };
  }
  function* starts() {
    for (let start = Number(hasCount(numbers)); start < all.length;) {
      yield start;
      start = numbers.edgesAfter(start) + 2 * Math.max(0, all[start] - 1);
    }
  }

  if (isBareEdges(numbers)) return [treeAt(0, 0, all.length / 2 + 1)];
  return casesOf(starts()).map((start) => treeAt(start, numbers.edgesAfter(start), all[start]));
}
