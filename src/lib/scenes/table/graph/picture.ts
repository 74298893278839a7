/** Puts a traced table's picture on its tree or graph, with the other tables that it reads there. */
import { max } from 'd3-array';
import { memoize } from '../../../base/memoize';
import { shortened } from '../../../base/text';
import { EMPTY } from '../../../figures/table/look';
import {
  graphOf,
  keyOf,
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
import type { CellMarks, TablePicture, TableStep } from '../picture';
import { layoutOf } from '../traced/layout';
import { marksOfReads } from '../traced/marks';
import { HOTTEST, lookOfValue } from '../traced/picture';
import { nameOfPlace } from '../traced/sheet';
import { GraphCells } from './cells';
import type { GraphPicture } from './graph-picture';
import { outlineOf } from './outline';
import { describeVertex } from './words';

type TracedPicture = TablePicture<ProgramFrame>;

const LONGEST_NAME = 9;
const LONGEST_VALUE = 16;
/** How long a table's values are does not depend on the width that it is laid out for. */
const ANY_WIDTH = 600;

const layoutOfValues = memoize(({ trace, grid }: TableGraph['tables'][number]) =>
  layoutOf(trace, grid, ANY_WIDTH),
);

/** A node goes by what tells it from the others, so `node(3)#2` is `3#2`, and `'a'` is `a`. */
const shortName = (index: number | string) =>
  typeof index === 'number'
    ? `${index}`
    : shortened(index.replace(/^\w+\((.+)\)|^\w+(?=#)|^['"](.+)['"]$/, '$1$2'), LONGEST_NAME);

const partsOf = memoize((graph: TableGraph) => {
  const cells = new GraphCells(graph);
  const outline = outlineOf(graph);
  const { indices } = graph.network;
  const slotNames = graph.tables.flatMap((table) => table.slotNames);
  const valueLength = max(graph.tables, (table) => layoutOfValues(table).usualLength) ?? 1;
  const picture: GraphPicture<ProgramFrame> = {
    outline,
    slotNames,
    needs: {
      valueCount: slotNames.length,
      valueLength: Math.min(valueLength, LONGEST_VALUE),
      nameLength: max(indices, (index) => shortName(index).length) ?? 1,
    },
    nameOf: (vertex) => shortName(indices[vertex]),
    describe: (vertex) => describeVertex(outline, vertex),
    spotOf: (cell) => cells.spotOf(cell),
    cellAt: (spot, frame) => cells.cellAt(spot, frame),
    isForeign: (cell) => !!cells.foreign(cell),
  };
  return { cells, picture };
});

/** The same reads, each with its cell on the graph, whichever table that is of. */
function onGraph(cells: GraphCells, reads: StepRead[]): StepRead[] {
  return reads.map((read) => {
    const place = cells.ofEntry(read.entry);
    return { ...read, place, winningPlace: read.winningKey === undefined ? undefined : place };
  });
}

/** A step's own marks, with those of its reads in other tables. */
function withForeignReads(cells: GraphCells, marks: CellMarks, { event, place }: ProgramFrame) {
  if (!('reads' in event)) return marks;
  const isDone = event.type === 'cell-written';
  const { flows, tones } = marksOfReads(place, onGraph(cells, event.reads), event.shown, isDone);
  return {
    flows: [...marks.flows, ...flows.filter(({ from }) => cells.foreign(from))],
    tones: new Map([...marks.tones, ...[...tones].filter(([cell]) => cells.foreign(cell))]),
  };
}

function stepOnGraph(graph: TableGraph, step: TableStep, frame: ProgramFrame): TableStep {
  const { cells } = partsOf(graph);
  const { trace, time } = frame;
  const { run } = trace;
  return {
    ...step,
    ...withForeignReads(cells, step, frame),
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
      if (graph.tables.length === 1) return step.marksOnPointing(cell);
      const { table, place } = cells.foreign(cell) ?? { table: graph.tables[0], place: cell };
      const write = writeBefore(run, table.grid, place, time);
      if (write === NONE) return undefined;
      const reads = onGraph(cells, readsAt(table.trace, table.grid, write));
      return marksOfReads(cell, reads, reads.length, true);
    },
  };
}

function pictureOnGraph(picture: TracedPicture, graph: TableGraph): TracedPicture {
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
    stepAt: (frame) => stepOnGraph(graph, picture.stepAt(frame), frame),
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
    return picture && graph ? pictureOnGraph(picture, graph) : picture;
  },
});
