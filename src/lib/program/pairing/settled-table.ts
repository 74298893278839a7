/** A program's table as it stands when the answer is printed, with where each value came from. */
import { mode } from 'd3-array';
import { range } from '../../base/numbers';
import { isChoosing } from '../decisions/candidate';
import { isWriteAction } from '../layout/actions';
import { sourcesOfPrint } from '../layout/answer';
import { placeAt, tickPositionsOf, valueIn, writeBefore, type Grid } from '../layout/grid';
import { traceTable, type ProgramTrace } from '../layout/trace';
import { decisionAt } from '../layout/updates';
import type { IndexPart } from '../log/contract';
import { isWriteEntry, NONE, Tag, tagAt } from '../replay/data/dataflow';
import { readsOf } from '../replay/data/sources';
import type { Run } from '../replay/run';
import { SMALLEST_SENTINEL, type Value } from '../replay/values';
import { winnersOf, type Winner } from '../replay/winners';

export interface SettledTable {
  trace: ProgramTrace;
  grid: Grid;
  /** When the last answer was printed. */
  time: number;
  /** The places that the printed answers came from. */
  answerPlaces: number[];
  /** The indices that the last of them looked at, or `MANY_CELLS`, if any came from this table. */
  answerReading?: string;
  /** By place: when it was first read. */
  firstReads: Map<number, number>;
  /** The value that most cells start with. */
  fill?: number;
}

/** The answer is the best, or the total, of more cells than a formula would name. */
export const MANY_CELLS = 'many';

const MOST_NAMED_CELLS = 3;
const MOST_PRINTS = 50;
const MOST_PLACES = 100_000;
/** Where no fill tells what stands for "not reached", a value of this size does. */
const SURELY_INFINITE = 1e17;

/** A place's indices as the program gives them, without its pass. */
export function indexOfPlace(grid: Grid, place: number): IndexPart[] {
  const ticks = tickPositionsOf(grid, place).map((at, axis) => grid.axes[axis].ticks[at]);
  return grid.passes ? ticks.slice(1) : ticks;
}

function placesOf(run: Run, grid: Grid, { entry, key }: Pick<Winner, 'entry' | 'key'>): number[] {
  const { keys, values } = run.dataflow;
  const isWholeRange = key === undefined && tagAt(run.dataflow, entry) === Tag.range;
  const all = isWholeRange ? range(keys[entry], values[entry] - 1) : [key];
  return all.map((one) => placeAt(run, grid, entry, one)).filter((place) => place !== NONE);
}

const tableFilter = (run: Run, grid: Grid) => (container: number) =>
  run.tableOf[container] === grid.table;

function readingOf(run: Run, grid: Grid, print: number, winners: Winner[]): string {
  const looked = winners.some(({ isChosen }) => isChosen)
    ? readsOf(run.dataflow, print, tableFilter(run, grid), MOST_NAMED_CELLS + 1).map((entry) => ({
        entry,
      }))
    : winners;
  const places = looked.flatMap((one) => placesOf(run, grid, one));
  const indices = new Set(places.map((place) => `${indexOfPlace(grid, place)}`));
  return indices.size > MOST_NAMED_CELLS ? MANY_CELLS : [...indices].sort().join(' ');
}

function firstReadsOf(run: Run, grid: Grid): Map<number, number> {
  const { dataflow } = run;
  const firstReads = new Map<number, number>();
  for (let entry = 0; entry < dataflow.flags.length; entry += 1) {
    const tag = tagAt(dataflow, entry);
    if (tag !== Tag.read && tag !== Tag.range) continue;
    if (run.tableOf[dataflow.containers[entry]] !== grid.table) continue;
    for (const place of placesOf(run, grid, { entry }))
      if (!firstReads.has(place)) firstReads.set(place, entry);
  }
  return firstReads;
}

/**
 * Gives `undefined` unless the run has the table. If each case has a table of its own, this is the last.
 */
export function settledTableOf(run: Run, name: string): SettledTable | undefined {
  const table = run.tables.findLast(({ names }) => names.includes(name));
  if (!table || run.ending || run.isCut) return undefined;
  const trace = traceTable(run, table.label);
  const { grid, actions } = trace;
  if (!grid || grid.lastWrites.length > MOST_PLACES) return undefined;
  const isInTable = tableFilter(run, grid);
  const prints = run.prints
    .slice(-MOST_PRINTS)
    .map((print) => ({ print, winners: sourcesOfPrint(run, print, isInTable) }))
    .filter(({ winners }) => winners.length > 0);
  const last = prints.at(-1);
  const time = last?.print ?? run.dataflow.flags.length;
  // An earlier print is of an earlier case, whose table has since been written over.
  const lastWrite = actions.findLast((action) => isWriteAction(action) && action < time) ?? NONE;
  const answers = prints.filter(({ print }) => print > lastWrite);
  const start = (actions.find(isWriteAction) ?? time) - 1;
  const firstValues = range(0, grid.arrangement.size - 1).flatMap(
    (place) => valueIn(run, grid, place, start)?.number ?? [],
  );
  return {
    trace,
    grid,
    time,
    answerPlaces: answers.flatMap(({ winners }) =>
      winners.flatMap((winner) => placesOf(run, grid, winner)),
    ),
    answerReading: last && readingOf(run, grid, last.print, last.winners),
    firstReads: firstReadsOf(run, grid),
    fill: mode(firstValues),
  };
}

export const writeOfPlace = ({ trace, grid, time }: SettledTable, place: number) =>
  writeBefore(trace.run, grid, place, time);

export const valueOfPlace = ({ trace, grid, time }: SettledTable, place: number) =>
  valueIn(trace.run, grid, place, time);

/** The places whose values went into a place's. Those that only lost to them do not count. */
export function sourcesOfPlace(table: SettledTable, place: number): number[] {
  const { grid, trace } = table;
  const { run } = trace;
  const { size } = grid.arrangement;
  const write = writeOfPlace(table, place);
  if (write === NONE) {
    const before = grid.passes?.passes[Math.floor(place / size)].before ?? NONE;
    return before === NONE ? [] : [before * size + (place % size)];
  }
  const isWanted = tableFilter(run, grid);
  const sources: number[] = [];
  /** A cell that is added to has several writes. The set grows during the loop. */
  const writes = new Set([write]);
  for (const one of writes) {
    const direct = winnersOf(run, one, { isWanted, withStored: true });
    const winners =
      direct.length > 0 ? direct : winnersOf(run, one, { isWanted, withDeciders: true });
    for (const winner of winners)
      for (const source of placesOf(run, grid, winner)) {
        const earlier = run.dataflow.links[winner.entry];
        if (source !== place) sources.push(source);
        else if (isWriteEntry(run.dataflow, earlier)) writes.add(earlier);
      }
  }
  return sources;
}

/** Whether some cell was the best of several candidates, and not only a sum of them. */
export const hasChoice = ({ trace }: SettledTable) =>
  trace.actions.filter(isWriteAction).some((write) => isChoosing(decisionAt(trace, write).rule));

/** Whether a value stands for "not reached". A sum may have moved it a little. */
export function isInfinite({ fill }: SettledTable, { number }: Value): boolean {
  if (Math.abs(number) === Infinity) return true;
  if (fill === undefined) return Math.abs(number) >= SURELY_INFINITE;
  return Math.abs(fill) >= SMALLEST_SENTINEL && number / fill > 0.99;
}
