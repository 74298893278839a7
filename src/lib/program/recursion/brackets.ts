/**
 * Ties a recursion to the strings of brackets in its input, where the run bears that out for every
 * call: two arguments are the ends of a balanced stretch, or the calls nest exactly as the pairs do.
 */
import { memoize } from '../../base/memoize';
import { Kind } from '../log/contract';
import { NONE } from '../replay/data/dataflow';
import type { Recursion } from './recursion';

/** Each array is by call. A call's stretch is from its start up to, but not including, its end. */
export interface BracketStretches {
  strings: string[];
  stringNumbers: Int32Array;
  starts: Int32Array;
  ends: Int32Array;
  /** The stretches are what the arguments say, and not the pairs that the calls stand in place of. */
  areArguments: boolean;
}

interface Brackets {
  /** By pair, in the order in which they open. */
  opens: number[];
  closes: number[];
  parents: number[];
  /** By gap between two brackets: the innermost pair around it, or `NONE`. */
  around: number[];
}

/** Fills in the calls from `root` on that one string accounts for, and gives the next call or `NONE`. */
type Matcher = (brackets: Brackets, root: number, found: BracketStretches) => number;

const MOST_ARGUMENTS = 5;
/** What to add to two arguments for a stretch: ends included, the end left out, and counted from 1. */
const OFFSETS = [
  [0, 1],
  [0, 0],
  [-1, 0],
];

function bracketsOf(text: string): Brackets | undefined {
  const brackets: Brackets = { opens: [], closes: [], parents: [], around: [NONE] };
  let current = NONE;
  for (let position = 0; position < text.length; position += 1) {
    if (text[position] === '(') {
      brackets.parents.push(current);
      brackets.closes.push(NONE);
      current = brackets.opens.push(position) - 1;
    } else {
      if (current === NONE) return undefined;
      brackets.closes[current] = position;
      current = brackets.parents[current];
    }
    brackets.around.push(current);
  }
  return current === NONE ? brackets : undefined;
}

/** The strings of the input, or if it has none, those that the program's text or its Call spells out. */
function stringsOf({ run, request }: Recursion): string[] {
  const typed = run.input.match(/(?<!\S)[()]{2,}(?!\S)/g);
  return typed ?? (request.call ?? run.code).match(/(?<=['"])[()]{2,}(?=['"])/g) ?? [];
}

function byArguments({ log, calls, tree }: Recursion, left: number, offsets: number[]): Matcher {
  const numberAt = (record?: number) =>
    record !== undefined && log.kinds[record] === Kind.integer ? log.values[record] : NaN;
  return ({ around }, firstRoot, { starts, ends }) => {
    let root = firstRoot;
    for (let covered = 0; covered < around.length - 1; root = tree.ends[root]) {
      if (root >= starts.length) return NONE;
      for (let call = root; call < tree.ends[root]; call += 1) {
        const { records } = calls.signatures[calls.keys[call]];
        const start = numberAt(records[left]) + offsets[0];
        const end = numberAt(records[left + 1]) + offsets[1];
        const parent = calls.parents[call];
        const isInPlace =
          parent === NONE ? start === covered : start >= starts[parent] && end <= ends[parent];
        const isBalanced = start <= end && end < around.length && around[start] === around[end];
        if (!isInPlace || !isBalanced) return NONE;
        starts[call] = start;
        ends[call] = end;
      }
      covered = ends[root];
    }
    return root;
  };
}

/** With `hasWholeRoot`, one call stands for the whole string, above those for its outermost pairs. */
function byShape({ calls, tree }: Recursion, hasWholeRoot: boolean): Matcher {
  return ({ opens, closes, parents, around }, root, { starts, ends }) => {
    const first = hasWholeRoot ? root + 1 : root;
    const next = first + opens.length;
    const outermostParent = hasWholeRoot ? root : NONE;
    const isWhole = next <= starts.length && (calls.parents[next] ?? NONE) === NONE;
    if (!isWhole || tree.depths[root] > 0) return NONE;
    starts[root] = 0;
    ends[root] = around.length - 1;
    for (const [pair, parent] of parents.entries()) {
      const call = first + pair;
      if (calls.parents[call] !== (parent === NONE ? outermostParent : first + parent)) return NONE;
      starts[call] = opens[pair];
      ends[call] = closes[pair] + 1;
    }
    return next;
  };
}

function stretchesBy(recursion: Recursion, strings: string[], all: Brackets[], match: Matcher) {
  const count = recursion.calls.keys.length;
  const found: BracketStretches = {
    strings,
    stringNumbers: new Int32Array(count),
    starts: new Int32Array(count),
    ends: new Int32Array(count),
    areArguments: false,
  };
  let root = 0;
  // A case of the recursion has some of the strings, one after the other.
  for (let number = recursion.caseNumber; number < all.length && root < count; number += 1) {
    const next = match(all[number], root, found);
    if (next === NONE) return undefined;
    found.stringNumbers.fill(number, root, next);
    root = next;
  }
  return root === count ? found : undefined;
}

export const bracketStretchesOf = memoize((recursion: Recursion) => {
  const strings = stringsOf(recursion);
  const all = strings.map(bracketsOf).filter((brackets) => brackets !== undefined);
  if (all.length === 0 || all.length < strings.length) return {};
  const argumentCount = Math.min(recursion.calls.signatures[0].records.length, MOST_ARGUMENTS);
  for (let left = 0; left + 1 < argumentCount; left += 1)
    for (const offsets of OFFSETS) {
      const found = stretchesBy(recursion, strings, all, byArguments(recursion, left, offsets));
      if (found) return { stretches: { ...found, areArguments: true } };
    }
  const stretches =
    stretchesBy(recursion, strings, all, byShape(recursion, true)) ??
    stretchesBy(recursion, strings, all, byShape(recursion, false));
  return { stretches };
});
