/** A traced table's steps, as `chalktrace trace` prints them. */
import { readsOfCandidate } from '../decisions/decision';
import { siteOf } from '../decisions/statement';
import { labelsOf } from './labels';
import { isWriteAction } from '../layout/actions';
import { frameAt, lastStep, type ProgramFrame } from '../layout/frames';
import { passAt, tickPositionsOf, valueIn, type Grid } from '../layout/grid';
import { Tag, tagAt } from '../replay/data/dataflow';
import { notesOf } from '../layout/notes';
import { hiddenBugsOf, printedBugs } from '../layout/warnings';
import type { Run } from '../replay/run';
import { readsOf } from '../replay/data/sources';
import { winningPath, type ProgramTrace } from '../layout/trace';
import { indexOf, plainValue, exactValueAt } from '../replay/values';
import { inAnyTable } from '../layout/writes';

/** An event lists at most this many of the cells that were read, and keeps the latest. */
const MOST_LISTED = 1000;

const cellOf = (run: Run, entry: number, key = run.dataflow.keys[entry]) => ({
  table: run.tables[run.tableOf[run.dataflow.containers[entry]]].name,
  index: indexOf(run, run.dataflow.containers[entry], key),
});

function cellsIn(run: Run, entries: number[]) {
  const { dataflow } = run;
  return entries
    .flatMap((entry) => {
      const count =
        tagAt(dataflow, entry) === Tag.range ? dataflow.values[entry] - dataflow.keys[entry] : 1;
      const length = Math.min(count, MOST_LISTED);
      return Array.from({ length }, (_, at) =>
        cellOf(run, entry, dataflow.keys[entry] + count - length + at),
      );
    })
    .slice(-MOST_LISTED);
}

/** How many indices the program gives its table. */
export function indicesOf({ run, grid, actions }: ProgramTrace): number {
  const write = actions.findLast(isWriteAction);
  return write === undefined
    ? (grid?.arrangement.axes.length ?? 0)
    : cellOf(run, write).index.length;
}

/** A table of three indices or more is drawn in layers. */
const shapeOf = (trace: ProgramTrace) => ['row', 'grid'][indicesOf(trace) - 1] ?? 'layers';

export function endingFields(trace: ProgramTrace): object {
  const { run } = trace;
  const { output, errorOutput, ending, isCut } = run;
  // A cell that keeps its value from one pass to the next is on the path once.
  const path = winningPath(trace)
    .map(({ container, key }) => indexOf(run, container, key))
    .filter((index, at, all) => `${index}` !== `${all[at - 1]}`);
  return {
    output,
    ...(errorOutput && { errorOutput }),
    ...(ending && { error: ending.error, line: ending.line }),
    ...(isCut && { isCut }),
    answer: path[0] ?? null,
    path,
    notes: [
      ...printedBugs(hiddenBugsOf(trace)),
      ...notesOf(trace).map(({ kind, line, step }) => ({ kind, line, step })),
    ],
  };
}

function skippedCellOf(run: Run, grid: Grid, place: number, time: number) {
  const value = valueIn(run, grid, place, time);
  return {
    table: run.tables[grid.table].name,
    index: tickPositionsOf(grid, place).map((position, axis) => grid.axes[axis].ticks[position]),
    value: value ? plainValue(value) : null,
  };
}

function fieldsOf({ trace, event, place, time }: ProgramFrame): object {
  const { run, grid } = trace;
  const { dataflow } = run;
  if (event.type === 'program-ended') return endingFields(trace);
  if (event.type === 'table-found') {
    const others = run.tables.filter((_, at) => at !== grid?.table).map(({ label }) => label);
    return {
      table: run.tables[grid?.table ?? 0].name,
      indices: indicesOf(trace),
      shape: shapeOf(trace),
      labels: labelsOf(trace, indicesOf(trace)),
      others,
    };
  }
  if (event.type === 'cell-skipped')
    return {
      ...(grid && skippedCellOf(run, grid, place, time)),
      line: siteOf(run, time).line,
    };
  const { entry } = event;
  const cell = cellOf(run, entry);
  if (event.type === 'cell-opened' || event.type === 'call-opened') return cell;
  const value = event.type === 'cell-read' ? null : plainValue(exactValueAt(run, entry));
  const { line } = run.sites[dataflow.sites[entry]];
  if (!('reads' in event)) return { ...cell, value };
  if (event.type === 'cell-written')
    return {
      ...cell,
      value,
      line,
      reads: cellsIn(run, readsOf(dataflow, entry, inAnyTable(run), MOST_LISTED)),
    };
  const weighed = event.decision.candidates.slice(event.weighedBefore, event.weighed);
  const reads = weighed.flatMap((candidate) => readsOfCandidate(run, candidate));
  return { cells: cellsIn(run, reads) };
}

export function* eventsOf(trace: ProgramTrace) {
  for (let step = 0; step <= lastStep(trace); step += 1) {
    const frame = frameAt(trace, step);
    const { event, place } = frame;
    const { grid } = trace;
    const pass = grid?.passes && event.type === 'cell-written' ? { pass: passAt(grid, place) } : {};
    yield { type: event.type, ...fieldsOf(frame), ...pass };
  }
}
