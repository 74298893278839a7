/** How well the values of a table keep to some edges. */
import { rollup } from 'd3-array';
import type { IndexPart } from '../log/contract';
import type { Dependency } from './dependencies';
import type { Network } from './network';
import type { Structure } from './structure';

/** A value on its way from one vertex to another, or within one. */
export interface Move {
  from: IndexPart;
  to: IndexPart;
}

/** A value that is handed down through arguments may come from far away, so not all must be near. */
const LEAST_NEAR_SHARE = 0.75;

/** A cell with a constant index, such as the root's, may be read from anywhere. */
const isFixed = ({ readSite }: Dependency, axis: number) =>
  readSite.role === 'read' && readSite.depth > axis && readSite.indices[axis] === '';

export function movesOf(dependencies: Dependency[], writtenAxis: number, readAxis: number): Move[] {
  return dependencies
    .filter((dependency) => !isFixed(dependency, readAxis))
    .map(({ read, written, isRange }) => ({
      // A range along the vertices is no one vertex.
      from: isRange && readAxis === read.length - 1 ? NaN : read[readAxis],
      to: written[writtenAxis],
    }));
}

/** How many different edges the moves travel along. */
export function countFollowed({ edges }: Structure, moves: Move[]): number {
  const unseen = rollup(
    moves.filter(({ from, to }) => from !== to),
    (ofSource) => new Set(ofSource.map(({ to }) => to)),
    ({ from }) => from,
  );
  let followed = 0;
  for (const { from, to } of edges) {
    const isWith = unseen.get(from)?.delete(to);
    const isAgainst = unseen.get(to)?.delete(from);
    if (isWith || isAgainst) followed += 1;
  }
  return followed;
}

/** Whether nearly all the moves stay on a vertex or follow an edge. In a tree they may follow two. */
export function staysNear(
  network: Network,
  moves: Move[],
  mayTakeTwo: boolean,
  leastShare = LEAST_NEAR_SHARE,
): boolean {
  // One index that is no vertex may stand for a missing child, or for the root's parent.
  const strangers = new Set(
    moves
      .flatMap(({ from, to }) => (from === to ? [] : [from, to]))
      .filter((index) => network.vertexOf(index) === undefined),
  );
  const isExcused = ({ from, to }: Move) =>
    strangers.size === 1 && !strangers.has(NaN) && (strangers.has(from) || strangers.has(to));
  const judged = moves.filter((move) => !isExcused(move));
  const near = judged.filter(({ from, to }) => {
    const one = network.vertexOf(from);
    const other = network.vertexOf(to);
    if (one === undefined || other === undefined) return from === to;
    if (one === other || network.neighbours[one].has(other)) return true;
    return mayTakeTwo && network.between(one, other) !== undefined;
  });
  return near.length >= leastShare * judged.length;
}
