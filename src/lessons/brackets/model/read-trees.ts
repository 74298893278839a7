/** Trees as edge lists: N, then N − 1 edges in either direction, rooted at vertex 1. */
import { counted, grouped } from '$lib/trace/numbers';
import { quote, Refusal, type Span } from '$lib/trace/refusal';
import { OPEN } from './forest';

interface Words {
  numbers: number[];
  /** The text from one number to another. */
  spanOf(first: number, last?: number): Span;
}

function wordsOf(text: string): Words {
  const stray = /[^\d\s,;()[\]"'>-]\S*|(?<![\d ] ?)-\d+/.exec(text);
  if (stray) {
    const message = `${quote(stray[0])} is not a vertex. An edge list holds whole numbers: N, then N − 1 edges.`;
    throw new Refusal(message, { at: stray.index, length: stray[0].length });
  }
  const [numbers, starts]: number[][] = [[], []];
  for (const word of text.matchAll(/\d+/g)) {
    numbers.push(Number(word[0]));
    starts.push(word.index);
  }
  const endOf = (word: number) => starts[word] + text.slice(starts[word]).search(/\D|$/);
  const spanOf = (first: number, last = first) => ({
    at: starts[first],
    length: endOf(last) - starts[first],
  });
  return { numbers, spanOf };
}

/** Checks that the edges after the number at `start` join all the vertices without a cycle. */
function checkEdges({ numbers, spanOf }: Words, start: number): void {
  const vertices = numbers[start];
  const leader = Int32Array.from({ length: vertices + 1 }, (_, vertex) => vertex);
  function leaderOf(word: number): number {
    let vertex = numbers[word];
    if (vertex < 1 || vertex > vertices) {
      throw new Refusal(
        `There is no vertex ${vertex}. Number the vertices from 1 to ${vertices}.`,
        spanOf(word),
      );
    }
    while (leader[vertex] !== vertex) vertex = leader[vertex] = leader[leader[vertex]];
    return vertex;
  }
  for (let word = start + 1; word < start + 2 * vertices - 1; word += 2) {
    const [one, other] = [leaderOf(word), leaderOf(word + 1)];
    if (one === other) {
      const edge = `${numbers[word]}–${numbers[word + 1]}`;
      const message = `This is not a tree: the edge ${edge} closes a cycle. Replace it with one that joins a new vertex.`;
      throw new Refusal(message, spanOf(word, word + 1));
    }
    leader[one] = other;
  }
}

/** Walks round the tree: going down an edge opens a pair, and coming back closes it. */
function bracketsOf(vertices: number, ends: number[]): string {
  // `ends[end ^ 1]` is the other end of the same edge.
  const firstEnd = new Int32Array(vertices + 1).fill(-1);
  const nextEnd = new Int32Array(ends.length);
  for (let end = ends.length - 1; end >= 0; end -= 1) {
    nextEnd[end] = firstEnd[ends[end]];
    firstEnd[ends[end]] = end;
  }
  const codes = new Uint8Array(ends.length);
  const path = [1];
  for (let at = 0; at < codes.length;) {
    const vertex = path[path.length - 1];
    const end = firstEnd[vertex];
    if (end < 0) {
      path.pop();
      codes[at++] = OPEN + 1;
      continue;
    }
    firstEnd[vertex] = nextEnd[end];
    if (ends[end ^ 1] === path.at(-2)) continue;
    path.push(ends[end ^ 1]);
    codes[at++] = OPEN;
  }
  return new TextDecoder().decode(codes);
}

/** How many whole trees the numbers from `start` make, or NaN if some are left over. */
function treesFrom(numbers: number[], start: number): number {
  let [word, trees] = [start, 0];
  for (; numbers[word] > 0; trees += 1) word += 2 * numbers[word] - 1;
  return word === numbers.length ? trees : NaN;
}

/** Each tree as its string. `checkPairs` may refuse a tree before any room is made for it. */
export function readTrees(text: string, checkPairs: (pairs: number, span: Span) => void): string[] {
  const words = wordsOf(text);
  const { numbers, spanOf } = words;
  const hasLoneSecond = /^\D*\d+[^\d\r\n]*[\r\n]\D*\d+[^\d\r\n]*([\r\n]|$)/.test(text);
  const isOneTree = treesFrom(numbers, 0) === 1;
  const following = treesFrom(numbers, 1);
  const countFits = following > 0 && following === numbers[0];
  const hasCount = isOneTree ? countFits && hasLoneSecond : countFits || hasLoneSecond;
  if (hasCount && following > 0 && !countFits) {
    const message = `This announces ${counted(numbers[0], 'case')} and holds ${grouped(following)}.`;
    throw new Refusal(message, spanOf(0), [
      { label: `Make the count ${following}`, text: String(following) },
    ]);
  }

  const trees = [];
  for (let start = Number(hasCount); start < numbers.length; start += 2 * numbers[start] - 1) {
    const vertices = numbers[start];
    if (vertices < 1) throw new Refusal('A tree has at least 1 vertex, its root.', spanOf(start));
    checkPairs(vertices - 1, spanOf(start));
    const ends = numbers.slice(start + 1, start + 2 * vertices - 1);
    if (ends.length < 2 * vertices - 2) {
      const [needs, holds] = [counted(vertices - 1, 'edge'), grouped(Math.floor(ends.length / 2))];
      const message = `A tree of ${grouped(vertices)} vertices has ${needs}, and this list has ${holds}. Add the rest, or type brackets such as (()()).`;
      throw new Refusal(message, spanOf(start));
    }
    checkEdges(words, start);
    trees.push(bracketsOf(vertices, ends));
  }
  return trees;
}
