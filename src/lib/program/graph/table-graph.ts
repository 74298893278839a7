/** The tree or the graph whose vertices a table is indexed by. */
import type { Grid } from '../layout/grid';
import { traceTable, type ProgramTrace } from '../layout/trace';
import { sampleOf } from './dependencies';
import { matchOf, type Match } from './match';
import type { Network, NetworkEdge } from './network';
import { parentsOf, rootsOf } from './rooting';
import { cellsOf, isOneBuffer, MOST_VALUES, vertexTableOf, type VertexTable } from './vertex-table';

export interface TableGraph {
  network: Network;
  /** Each edge once. In a tree with no arrows, it leads from parent to child. */
  edges: NetworkEdge[];
  /** The edges have directions that the picture must show. */
  hasArrows: boolean;
  /** Only a tree has these. A root's parent is `NONE`. */
  parents?: Int32Array;
  /** The table itself, and then the others that it reads on the same vertices. */
  tables: VertexTable[];
}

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

function tablesOn(trace: ProgramTrace, { network, vertexAxes }: Match): VertexTable[] {
  const [[, ownAxis], ...others] = vertexAxes;
  const own = vertexTableOf(trace, ownAxis, network);
  if (!own) return [];
  const tables = [own];
  const symbol = own.grid.arrangement.axes[ownAxis]?.symbol;
  let valueCount = own.slotNames.length;
  for (const [table, axis] of others) {
    const otherTrace = traceTable(trace.run, trace.run.tables[table].label);
    const other = vertexTableOf(otherTrace, axis, network, symbol);
    if (!other || valueCount + other.slotNames.length > MOST_VALUES) continue;
    valueCount += other.slotNames.length;
    tables.push(other);
  }
  return tables;
}

function findGraph(trace: ProgramTrace, grid: Grid): TableGraph | undefined {
  const { run } = trace;
  if (!isOneBuffer(grid)) return undefined;
  const indicesOn = (axis: number) => new Set(cellsOf(run, grid).map(({ index }) => index[axis]));
  const match = matchOf(trace, grid.table, indicesOn);
  const tables = match ? tablesOn(trace, match) : [];
  if (!match || tables.length === 0) return undefined;

  const { network, structure } = match;
  const directed = isDirected(trace, match);
  const roots = rootsOf(trace, match, directed);
  const parents = roots && parentsOf(network, roots);
  const isByDescent = structure.kind === 'nodes' || structure.kind === 'parents';
  const hasArrows = directed && !(parents && isByDescent);
  const isFirstOfPair = ({ from, to }: NetworkEdge) => from <= to || !network.edgeFrom(to, from);
  const downwards = (edge: NetworkEdge) =>
    parents?.[edge.from] === edge.to ? { ...edge, from: edge.to, to: edge.from } : edge;
  const edges = hasArrows ? network.edges : network.edges.filter(isFirstOfPair).map(downwards);
  return { network, edges, hasArrows, parents, tables };
}

/** By grid, as a trace may be copied with further fields. */
const graphs = new WeakMap<Grid, TableGraph | undefined>();

export function graphOf(trace: ProgramTrace): TableGraph | undefined {
  const { grid } = trace;
  if (grid && !graphs.has(grid)) graphs.set(grid, findGraph(trace, grid));
  return grid && graphs.get(grid);
}
