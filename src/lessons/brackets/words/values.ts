/** Phrases and formulas that several bracket chapters use. */
import { grouped } from '$lib/base/numbers';
import { edgeOf } from '../model/edges';
import { groupsIn, groupText, sizeOf, type Forest } from '../model/forest';

const LONGEST_SPELLED = 8;
const MOST_LISTED = 8;

/** A pair as the reader knows it: "the pair at 5", or in an edge list "the edge 2–4". */
export function pairName(forest: Forest, pair: number): string {
  const edge = edgeOf(forest, pair);
  return edge ? `the edge ${edge.join('–')}` : `the pair at ${grouped(forest.open[pair] + 1)}`;
}

export const stringTex = (text: string) => (text ? `\\chip{\\texttt{${text}}}` : '\\text{empty}');
export const xorTex = (values: (number | string)[]) => values.join(' \\oplus ');

/** A group in a formula: itself if it is short. */
export const groupTex = (forest: Forest, pair: number) =>
  stringTex(sizeOf(forest, pair) <= LONGEST_SPELLED ? groupText(forest, pair) : '(...)');

/** The values of the groups inside a pair, unless there are too many to list. */
export function valuesIn(forest: Forest, pair: number): number[] | undefined {
  const groups = groupsIn(forest, pair, MOST_LISTED + 1);
  return groups.length > MOST_LISTED ? undefined : groups.map((group) => forest.value[group]);
}

export const verdictOn = (grundy: number) =>
  grundy === 0
    ? 'Every move from 0 leaves another value, and the other player can bring it back to 0. ATM moves first, so Bob wins.'
    : 'That is not 0, so some move leaves 0 for the other player. ATM moves first, so ATM wins.';
