/**
 * Ways to make an input smaller. Each gives values that may be outside the description, for
 * `rebuild` to put right.
 */
import { range } from '../base/numbers';
import {
  isGraph,
  lengthsIn,
  repeatsIn,
  type Block,
  type Description,
  type Graph,
  type Repeat,
} from './description/description';
import { namesIn, type Expression } from './description/expression';
import { Groups, type Edge } from './edges';
import { FROM, listIn, numberIn, OPENING, TO, turnsIn, withEachValue, type Values } from './values';

/** Neighbouring items, by the index of the first. */
export interface Stretch {
  from: number;
  count: number;
}

/** Each half of so many items, then each quarter, and so on down to each item. */
export function* stretchesOf(total: number): Generator<Stretch> {
  for (let count = total >> 1; count >= 1; count >>= 1)
    for (let from = 0; from < total; from += count)
      yield { from, count: Math.min(count, total - from) };
}

const isInside = (index: number, { from, count }: Stretch) => index >= from && index < from + count;

/** If the stretch runs past the end, as it may for `p[n-1]`, the last items go. */
const without = <Item>(items: Item[], { from, count }: Stretch) =>
  items.toSpliced(Math.max(0, Math.min(from, items.length - count)), count);

/** Leaves out some pairs of brackets, counted by where they open, and keeps what was inside them. */
export function withoutPairs<Mark>(marks: Mark[], opening: Mark, stretch: Stretch): Mark[] {
  const open: number[] = [];
  let pairs = 0;
  return marks.filter((mark) => {
    if (mark !== opening) return !isInside(open.pop() ?? 0, stretch);
    open.push(pairs);
    pairs += 1;
    return !isInside(pairs - 1, stretch);
  });
}

const endsOf = (edge: Values): Edge => [Number(edge[FROM]), Number(edge[TO])];

/** In a tree, each vertex that goes is merged with a neighbour. In a graph, it takes its edges with it. */
function withoutVertices(graph: Graph, edges: Values[], stretch: Stretch): Values[] {
  const isGone = (vertex: number) => isInside(vertex - 1, stretch);
  const groups = new Groups(graph.kind === 'tree' ? edges.length + 1 : 0);
  /** By a group's leader: the one vertex of the group that stays. */
  const survivors = new Map<number, number>();
  const survivorOf = (vertex: number) => {
    const leader = graph.kind === 'tree' ? groups.leaderOf(vertex) : vertex;
    return survivors.get(leader) ?? leader;
  };
  const kept = edges.filter((edge) => {
    const ends = endsOf(edge).map(survivorOf);
    if (!ends.some(isGone)) return true;
    if (graph.kind !== 'tree') return false;
    groups.join(endsOf(edge));
    survivors.set(groups.leaderOf(ends[0]), isGone(ends[0]) ? ends[1] : ends[0]);
    return false;
  });
  const renumbered = (vertex: number) =>
    BigInt(vertex > stretch.from ? vertex - stretch.count : vertex);
  return kept.map((edge) => {
    const [from, to] = endsOf(edge).map(survivorOf).map(renumbered);
    return { ...edge, [FROM]: from, [TO]: to };
  });
}

/** Takes a stretch out of everything that a size counts, in a block and in those inside it. */
function withoutItems(block: Block, values: Values, size: string, stretch: Stretch): Values {
  const isCounted = (length: Expression) => namesIn(length).includes(size);
  const result = { ...values };
  for (const sized of lengthsIn(block)) {
    if (!('block' in sized)) {
      if (!isCounted(sized.length)) continue;
      const items = listIn(values, sized);
      result[sized.name] =
        sized.kind === 'brackets' ? withoutPairs(items, OPENING, stretch) : without(items, stretch);
      continue;
    }
    let turns = turnsIn(values, sized);
    if (isGraph(sized) && isCounted(sized.vertices)) {
      turns = withoutVertices(sized, turns, stretch);
      if (sized.length.kind === 'name') result[sized.length.name] = BigInt(turns.length);
    } else if (isCounted(sized.length)) turns = without(turns, stretch);
    result[sized.name] = turns.map((turn) => withoutItems(sized.block, turn, size, stretch));
  }
  return result;
}

/** One turn of a block, and the whole input with other values in that turn's place. */
interface Turn {
  block: Block;
  values: Values;
  replaced(values: Values): Values;
}

function* allTurns(turn: Turn, isWanted: (repeat: Repeat) => boolean): Generator<Turn> {
  yield turn;
  for (const repeat of repeatsIn(turn.block).filter(isWanted)) {
    const turns = turnsIn(turn.values, repeat);
    for (const [at, values] of turns.entries()) {
      const replaced = (other: Values) =>
        turn.replaced({ ...turn.values, [repeat.name]: turns.with(at, other) });
      yield* allTurns({ block: repeat.block, values, replaced }, isWanted);
    }
  }
}

const turnsOf = (block: Block, values: Values, isWanted: (repeat: Repeat) => boolean) =>
  allTurns({ block, values, replaced: (other) => other }, isWanted);

/** A size of an input, and that input without some of what the size counts. */
export interface Size {
  count: number;
  without(stretch: Stretch): Values;
}

/** The outer sizes come first. */
export function* sizesOf(description: Description, all: Values): Generator<Size> {
  const { variables } = description;
  const isSize = (name: string) => !/number|item/.test(variables.get(name)?.role ?? '');
  const hasSizes = ({ block }: Repeat): boolean =>
    block.numbers.some(isSize) || repeatsIn(block).some(hasSizes);

  /** A value that is limited by the size may point at one of its items, and follows that item. */
  const pointersAt = (size: string) =>
    [...variables]
      .filter(
        ([name, { ties }]) =>
          !isSize(name) && ties.some((tie) => namesIn(tie.right).includes(size)),
      )
      .map(([name]) => name);

  for (const { block, values, replaced } of turnsOf(description.block, all, hasSizes))
    for (const size of block.numbers.filter(isSize)) {
      const count = numberIn(values, size);
      const pointers = pointersAt(size);
      yield {
        count: Number(count),
        without(stretch) {
          const taken = BigInt(stretch.count);
          const shorter = withoutItems(block, values, size, stretch);
          const follow = (value: bigint, name: string) =>
            pointers.includes(name) && value >= BigInt(stretch.from) + taken + 1n
              ? value - taken
              : value;
          return replaced({ ...withEachValue(shorter, follow), [size]: count - taken });
        },
      };
    }
}

/** Two neighbouring vertices change numbers, or an edge is turned round, or moves up a line. */
export function* tidierGraphs({ block }: Description, all: Values): Generator<Values> {
  for (const { block: own, values, replaced } of turnsOf(
    block,
    all,
    ({ kind }) => kind === 'cases',
  ))
    for (const graph of own.parts.filter(isGraph)) {
      const edges = turnsIn(values, graph);
      const withEdges = (other: Values[]) => replaced({ ...values, [graph.name]: other });
      for (const [at, edge] of edges.entries()) {
        yield withEdges(edges.with(at, { ...edge, [FROM]: edge[TO], [TO]: edge[FROM] }));
        if (at > 0) yield withEdges(edges.toSpliced(at - 1, 2, edge, edges[at - 1]));
      }
      for (const vertex of range(1, edges.length).map(BigInt)) {
        const swap = (value: bigint, name: string) =>
          (name === FROM || name === TO) && (value === vertex || value === vertex + 1n)
            ? 2n * vertex + 1n - value
            : value;
        yield withEdges(edges.map((edge) => withEachValue(edge, swap)));
      }
    }
}
