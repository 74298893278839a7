/** The tree or the graph whose vertices a table is indexed by. */
import { isWriteAction } from '../layout/actions';
import type { Grid } from '../layout/grid';
import { traceTable, type ProgramTrace } from '../layout/trace';
import { buildsOnItself, sampleOf } from './dependencies';
import { matchOf, type Match } from './match';
import type { Network, NetworkEdge } from './network';
import { parentsOf, rootsOf } from './rooting';
import {
  isOneBuffer,
  MOST_VALUES,
  usedCellsIn,
  vertexTableOf,
  type IndexedCell,
  type VertexTable,
} from './vertex-table';

export interface TableGraph {
  network: Network;
  /** The container that the program keeps the edges in, or `NONE` if nodes hold them. */
  holder: number;
  /** The name of that container, if it has each vertex's neighbours. */
  neighboursName?: string;
  /** Each edge once. In a tree with no arrows, it leads from parent to child. */
  edges: NetworkEdge[];
  /** The edges have directions that the picture must show. */
  hasArrows: boolean;
  /** Only a tree has these. A root's parent is `NONE`. */
  parents?: Int32Array;
  /** The table itself, and then others on the same vertices. */
  tables: VertexTable[];
}

const MOST_UNREAD_TRIED = 5;

/** A list of edges says nothing of their direction, unless values travel only one way along them. */
function isDirected(trace: ProgramTrace, { network, structure, vertexAxes }: Match): boolean {
  if (network.edges.every(({ from, to }) => network.edgeFrom(to, from))) return false;
  if (structure.kind !== 'edge-list') return true;
  const [[table, axis]] = vertexAxes;
  const ways = new Set<boolean>();
  for (const dependency of sampleOf(trace)) {
    const from = network.vertexOf(dependency.read[axis]);
    const to = network.vertexOf(dependency.written[axis]);
    if (dependency.table !== table || from === undefined || to === undefined) continue;
    if (network.neighbours[from].has(to)) ways.add(!!network.edgeFrom(from, to));
  }
  return ways.size < 2;
}

interface Placed {
  match: Match;
  /** Puts the table on a network: its own match's, or that of another table. */
  on(network: Network): VertexTable | undefined;
}

function placed(trace: ProgramTrace): Placed | undefined {
  const { run, grid } = trace;
  if (!grid || !isOneBuffer(grid)) return undefined;
  // Most tables are turned down before their cells are needed.
  let used: IndexedCell[] | undefined;
  const usedCells = () => (used ??= usedCellsIn(run, grid));
  const indicesOn = (axis: number) => new Set(usedCells().map(({ index }) => index[axis]));
  const match = matchOf(trace, grid.table, indicesOn);
  if (!match) return undefined;
  const [axis] = match.vertexAxes.values();
  return { match, on: (network) => vertexTableOf(trace, grid, usedCells(), axis, network) };
}

/** The tables that a table reads by vertex, and then those that were worked out earlier on its edges. */
function* companionsOf({ run, actions }: ProgramTrace, { network, structure, vertexAxes }: Match) {
  const { tables } = run;
  for (const [table, axis] of [...vertexAxes].slice(1)) {
    const trace = traceTable(run, tables[table].label);
    const { grid } = trace;
    yield grid && vertexTableOf(trace, grid, usedCellsIn(run, grid), axis, network);
  }
  // Tables that share a name belong to different cases, or each to one vertex.
  const unread = tables.filter(
    ({ name }, table) =>
      !vertexAxes.has(table) && tables.filter((one) => one.name === name).length === 1,
  );
  const end = actions.findLast(isWriteAction) ?? 0;
  for (const { label } of unread.slice(0, MOST_UNREAD_TRIED)) {
    const trace = traceTable(run, label);
    const isEarlier = (trace.actions.find(isWriteAction) ?? end) < end;
    const other = isEarlier && buildsOnItself(trace) ? placed(trace) : undefined;
    if (other?.match.structure.root === structure.root) yield other.on(network);
  }
}

function findGraph(trace: ProgramTrace): TableGraph | undefined {
  const { match, on } = placed(trace) ?? {};
  const own = match && on?.(match.network);
  if (!match || !own) return undefined;
  const tables = [own];
  for (const other of companionsOf(trace, match)) {
    const valueCount = tables.flatMap(({ slotNames }) => slotNames).length;
    if (other && valueCount + other.slotNames.length <= MOST_VALUES) tables.push(other);
  }

  const { network } = match;
  const directed = isDirected(trace, match);
  const roots = rootsOf(trace, match, directed);
  const parents = roots && parentsOf(network, roots);
  // A tree whose edges all lead down needs no heads.
  const hasArrows = directed && !network.edges.every(({ from, to }) => parents?.[to] === from);
  const isFirstOfPair = ({ from, to }: NetworkEdge) => from <= to || !network.edgeFrom(to, from);
  const downwards = (edge: NetworkEdge) =>
    parents?.[edge.from] === edge.to ? { ...edge, from: edge.to, to: edge.from } : edge;
  const edges = hasArrows ? network.edges : network.edges.filter(isFirstOfPair).map(downwards);
  const { root: holder, kind } = match.structure;
  const neighboursName = kind === 'adjacency' ? trace.run.containers[holder].names[0] : undefined;
  return { network, holder, neighboursName, edges, hasArrows, parents, tables };
}

/** By grid, as a trace may be copied with further fields. */
const graphs = new WeakMap<Grid, TableGraph | undefined>();

export function graphOf(trace: ProgramTrace): TableGraph | undefined {
  const { grid } = trace;
  if (grid && !graphs.has(grid)) graphs.set(grid, findGraph(trace));
  return grid && graphs.get(grid);
}
