/** Puts a traced table's picture on its tree or graph, with the other tables that it reads there. */
import { max } from 'd3-array';
import { memoize } from '../../../base/memoize';
import { range } from '../../../base/numbers';
import { isNarrow } from '../../../figures/geometry';
import { EMPTY, type Flow } from '../../../figures/table/look';
import { toneAt } from '../../../figures/tone';
import {
  contributionsOf,
  graphOf,
  isWriteEntry,
  keyOf,
  MOST_VALUES,
  NONE,
  readsAt,
  valueIn,
  writeBefore,
  type ProgramFrame,
  type ProgramTrace,
  type StepRead,
  type TableGraph,
} from '../../../program';
import type { TableAdapter } from '../adapter';
import { NO_CELL, type CellMarks, type TablePicture, type TableStep } from '../picture';
import { layoutOf } from '../traced/layout';
import { marksOf, marksOfWrite, PATH_TONE } from '../traced/marks';
import { HOTTEST, lookOfValue } from '../traced/picture';
import { nameOfPlace } from '../traced/sheet';
import { GraphCells } from './cells';
import type { GraphPicture } from './graph-picture';
import { vertexNamesOf } from './names';
import { outlineOf } from './outline';
import { describeVertex } from './words';

type TracedPicture = TablePicture<ProgramFrame>;

const MOST_TWIN_WRITES = 8;
const LONGEST_VALUE = 16;
/** How long a table's values are does not depend on the width that it is laid out for. */
const ANY_WIDTH = 600;

const layoutOfValues = memoize(({ trace, grid }: TableGraph['tables'][number]) =>
  layoutOf(trace, grid, ANY_WIDTH),
);

const partsOf = memoize((graph: TableGraph) => {
  const cells = new GraphCells(graph);
  const outline = outlineOf(graph);
  const names = vertexNamesOf(graph);
  const slotNames = graph.tables.flatMap((table) => table.slotNames);
  const valueLength = max(graph.tables, (table) => layoutOfValues(table).usualLength) ?? 1;
  const picture: GraphPicture<ProgramFrame> = {
    outline,
    slotNames,
    needs: {
      valueCount: slotNames.length,
      valueLength: Math.min(valueLength, LONGEST_VALUE),
      nameLength: names.longest,
    },
    names,
    describe: (vertex) => describeVertex(outline, vertex, names),
    spotOf: (cell) => cells.spotOf(cell),
    cellAt: (spot, frame) => cells.cellAt(spot, frame),
    isForeign: (cell) => !!cells.foreign(cell),
  };
  return { cells, picture };
});

/** A range is a few of one vertex's values, so each of them gets the outline and an arrow. */
function withRangesSpread({ flows, tones }: CellMarks): CellMarks {
  const spread = flows.flatMap(({ until, ...flow }) => {
    if (until === undefined) return [flow];
    const sources = range(flow.from, Math.min(until, flow.from + MOST_VALUES - 1));
    return sources.map((from) => ({ ...flow, from, isStrong: flow.isStrong && tones.has(from) }));
  });
  const outlines = flows.some(({ until }) => until !== undefined) ? spread : [];
  return {
    flows: spread,
    tones: new Map([...outlines.map(({ from, tone }) => [from, tone] as const), ...tones]),
  };
}

/** At the end, the cells that the answer was made from, if they branch and so are more than a path. */
function marksOfAnswer(
  cells: GraphCells,
  { trace, event }: ProgramFrame,
  { path }: TableStep,
): CellMarks | undefined {
  if (event.type !== 'program-ended' || trace.run.ending) return undefined;
  const flows = contributionsOf(trace)
    .map(({ read, write }): Flow<number> => ({
      from: cells.ofEntry(read.entry, read.key),
      to: cells.ofEntry(write),
      tone: PATH_TONE,
      isStrong: true,
    }))
    .filter(({ from, to }) => from !== to && from !== NO_CELL && to !== NO_CELL);
  if (flows.length === 0 || flows.length < path.length) return undefined;
  return { flows, tones: new Map(flows.map(({ from }) => [from, PATH_TONE])) };
}

function stepOnGraph(graph: TableGraph, step: TableStep, frame: ProgramFrame): TableStep {
  const { cells } = partsOf(graph);
  const { trace, time } = frame;
  const { run } = trace;
  const [{ grid }] = graph.tables;
  const relocate = (read: StepRead) =>
    read.place === NONE ? { ...read, place: cells.ofEntry(read.entry) } : read;
  return {
    ...step,
    ...withRangesSpread(graph.tables.length > 1 ? marksOf(frame, grid, relocate) : step),
    ...marksOfAnswer(cells, frame, step),
    // The vertices show the input's items themselves.
    strip: undefined,
    lookOf(cell) {
      const foreign = cells.foreign(cell);
      if (!foreign) return step.lookOf(cell);
      const value = valueIn(run, foreign.table.grid, foreign.place, time);
      return value ? lookOfValue(value, layoutOfValues(foreign.table)) : {};
    },
    heat(cell) {
      const foreign = cells.foreign(cell);
      if (!foreign) return step.heat(cell);
      const { filledAt, heat } = foreign.table.grid;
      return filledAt[foreign.place] <= time ? heat[foreign.place] / HOTTEST : EMPTY;
    },
    marksOnPointing(cell) {
      const { table, place } = cells.foreign(cell) ?? { table: graph.tables[0], place: cell };
      const write = writeBefore(run, table.grid, place, time);
      if (write === NONE) return undefined;
      if (place === cell)
        return withRangesSpread(marksOfWrite(trace, grid, write, undefined, relocate));
      // A twin has no decision on stage, so the reads of its latest few writes stand for that.
      const writes = [write];
      while (
        writes.length < MOST_TWIN_WRITES &&
        isWriteEntry(run.dataflow, run.dataflow.links[writes[0]])
      )
        writes.unshift(run.dataflow.links[writes[0]]);
      const flows = writes
        .flatMap((one) => readsAt(table.trace, table.grid, one))
        .map(({ entry }) => cells.ofEntry(entry))
        .filter((from) => from !== cell && from !== NO_CELL)
        .map((from, at) => ({ from, to: cell, tone: toneAt(at) }));
      return { flows, tones: new Map(flows.map(({ from, tone }) => [from, tone])) };
    },
  };
}

function pictureOnGraph(picture: TracedPicture, graph: TableGraph, width: number): TracedPicture {
  const { cells, picture: graphPicture } = partsOf(graph);
  return {
    ...picture,
    graph: graphPicture,
    keyOf(cell) {
      const { table, place = cell } = cells.foreign(cell) ?? {};
      if (!table) return picture.keyOf(cell);
      return `${table.trace.run.tables[table.grid.table].name}-${keyOf(table.grid, place)}`;
    },
    nameOf(cell) {
      const { table, place = cell } = cells.foreign(cell) ?? {};
      return table ? nameOfPlace(table.trace.run, table.grid, place) : picture.nameOf(cell);
    },
    stepAt(frame) {
      const step = stepOnGraph(graph, picture.stepAt(frame), frame);
      const isOverview = ['table-found', 'program-ended'].includes(frame.event.type);
      // The calls under way are marked on their vertices, and a phone has no room to list them too.
      // Nor has it room for cards where the whole graph matters more.
      if (isNarrow(width))
        return { ...step, calls: undefined, cases: isOverview ? undefined : step.cases };
      return isOverview && !step.calls?.depth ? { ...step, calls: undefined } : step;
    },
  };
}

/** Draws a table on its tree or graph, if it has one, unless the link says `grid=on`. */
export const withGraphs = <Own extends { grid: string }>(
  adapter: TableAdapter<ProgramTrace, ProgramFrame, Own>,
): typeof adapter => ({
  ...adapter,
  pictureOf(trace, width, options) {
    const picture = adapter.pictureOf(trace, width, options);
    const graph = options.grid === 'on' ? undefined : graphOf(trace);
    return picture && graph ? pictureOnGraph(picture, graph, width) : picture;
  },
});
