/** Sets two programs' tables side by side, and finds the first cell that makes the answer wrong. */
import { sort } from 'd3-array';
import { range } from '../../base/numbers';
import { passAt, type Grid } from '../layout/grid';
import { START_LABEL } from '../layout/pass-rows';
import { lastTestOf } from '../layout/skips';
import { Kind, type IndexPart } from '../log/contract';
import { NONE } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import type { Value } from '../replay/values';
import {
  indexOfPlace,
  isInfinite,
  settledTableOf,
  sourcesOfPlace,
  valueOfPlace,
  writeOfPlace,
  type SettledTable,
} from './settled-table';

/** Which two tables are compared. */
export interface TableMatch {
  mine: string;
  right: string;
  /** Both fill one row again and again, and each pass is compared. Otherwise only last values are. */
  isByPass: boolean;
}

export interface CellSide {
  place: number;
  value: Value;
  /** The write that gave it that value, or `NONE`. */
  write: number;
  /** The line of that write, or of the test that skipped it, or else the line that made the table. It is 0 if neither is known. */
  line: number;
  /** When the program had settled it, or else first needed it. */
  time: number;
}

export interface PairedCell {
  index: IndexPart[];
  mine: CellSide;
  right: CellSide;
  differs: boolean;
  /** The positions in `cells` of the cells that its value came from, in each program. */
  mySources: number[];
  rightSources: number[];
}

export interface Pairing {
  mine: SettledTable;
  right: SettledTable;
  /** Each pass is compared, and not only the last values. */
  isByPass: boolean;
  /** The cells that both programs use, in the order in which mine settles them. */
  cells: PairedCell[];
  /** For my answer and for the right one: the positions of the cells that it came through. */
  paths: number[][];
  /** The position of the first wrong cell, or `NONE` if no cell accounts for a wrong answer. */
  first: number;
}

const TOLERANCE = 1e-6;

const turnCountOf = ({ passes }: Grid) =>
  passes?.passes.filter(({ label }) => label !== START_LABEL).length;

function keyOf(grid: Grid, place: number, isByPass: boolean): string {
  const passesLeft = isByPass && grid.passes ? grid.passes.passes.length - passAt(grid, place) : 1;
  // One language's `True` is another's 1.
  const index = `${indexOfPlace(grid, place)}`.replace(/true/gi, '1').replace(/false/gi, '0');
  return `${passesLeft} ${index}`;
}

function sideOf(table: SettledTable, place: number): CellSide | undefined {
  const { trace, grid, firstReads } = table;
  const { sites, dataflow, containers, tables } = trace.run;
  const value = valueOfPlace(table, place);
  const write = writeOfPlace(table, place);
  const isSetUp = write !== NONE && trace.setupSites.has(dataflow.sites[write]);
  // A pass keeps every value that it does not write.
  const passStart = grid.passes?.passes[passAt(grid, place)].start;
  const skip = grid.skippedPlaces.lastIndexOf(place);
  const skippedAt = skip === NONE ? undefined : lastTestOf(grid.skips, skip);
  const neededAt = passStart ?? skippedAt ?? firstReads.get(place) ?? grid.unstored.get(place);
  const time = write === NONE || isSetUp ? neededAt : write;
  if (!value || time === undefined) return undefined;
  const creation = containers[tables[grid.table].roots[0]].creationSite;
  const statement = write === NONE ? (skippedAt ?? grid.unstored.get(place)) : write;
  const site = statement === undefined ? creation : dataflow.sites[statement];
  return { place, value, write: isSetUp ? NONE : write, line: sites[site]?.line ?? 0, time };
}

/** The cells that a program has written or read. Of a cell's passes, the last that changed it stands for all. */
function sidesOf(table: SettledTable, isByPass: boolean): Map<string, CellSide> {
  const sides = new Map<string, CellSide>();
  for (const place of range(0, table.grid.lastWrites.length - 1)) {
    const side = sideOf(table, place);
    const key = keyOf(table.grid, place, isByPass);
    const earlier = sides.get(key);
    const isKept = side?.write === NONE && side.value.text === earlier?.value.text;
    if (side && !isKept) sides.set(key, side);
  }
  return sides;
}

/** Two programs may write "not reached" in two ways, such as -1 and infinity. */
function areAlike(tables: SettledTable[], values: Value[]): boolean {
  const [first, second] = values;
  if (first.text === second.text) return true;
  const infinite = values.map((value, side) => isInfinite(tables[side], value));
  const unreached = values.map(
    ({ number }, side) => infinite[side] || (number !== 0 && number === tables[side].fill),
  );
  if (infinite.every(Boolean)) return first.number > 0 === second.number > 0;
  if (infinite.some(Boolean) && unreached.every(Boolean)) return true;
  const gap = Math.abs(first.number - second.number);
  if (values.some(({ kind }) => kind === Kind.float))
    return gap < Infinity && gap <= TOLERANCE * Math.max(1, Math.abs(second.number));
  if (Number.isNaN(gap)) return wordsIn(first) === wordsIn(second);
  return gap === 0 && Number.isSafeInteger(first.number);
}

/** Languages put different brackets and quotes around the same parts. */
const wordsIn = ({ text }: Value) =>
  text
    .toLowerCase()
    .match(/[^\s()[\]{},'"]+/g)
    ?.join();

/** The positions that `starts` lead to, themselves included. */
function reachedFrom(starts: number[], nextOf: (at: number) => number[]): Set<number> {
  const reached = new Set(starts);
  for (const at of reached) for (const next of nextOf(at)) reached.add(next);
  return reached;
}

/** It is the same for two cells that the same lines get wrong in the same direction. */
export const slipOf = ({ mine, right }: PairedCell) =>
  `${mine.line} ${right.line} ${Math.sign(mine.value.number - right.value.number)}`;

/**
 * A cell is to blame only if a chain of differing cells leads from it to the answer. An earlier cell
 * with the same slip shows that sooner.
 */
function firstWrongOf(cells: PairedCell[], starts: number[]): number {
  const differsAt = (at: number) => cells[at].differs;
  const guilty = reachedFrom(starts.filter(differsAt), (at) =>
    [...cells[at].mySources, ...cells[at].rightSources].filter(differsAt),
  );
  const root = cells.find((_, at) => guilty.has(at));
  if (!root) return NONE;
  return cells.findIndex((cell) => cell.differs && slipOf(cell) === slipOf(root));
}

/** Gives `undefined` if either run lacks its table, or the two have different numbers of indices. */
export function pairTables(myRun: Run, rightRun: Run, match: TableMatch): Pairing | undefined {
  const mine = settledTableOf(myRun, match.mine);
  const right = settledTableOf(rightRun, match.right);
  if (!mine || !right) return undefined;
  if (indexOfPlace(mine.grid, 0).length !== indexOfPlace(right.grid, 0).length) return undefined;
  const isByPass = match.isByPass && turnCountOf(mine.grid) === turnCountOf(right.grid);
  const rightSides = sidesOf(right, isByPass);
  const shared = [...sidesOf(mine, isByPass)].flatMap(([key, mySide]) => {
    const rightSide = rightSides.get(key);
    return rightSide ? [{ key, mine: mySide, right: rightSide }] : [];
  });
  const ordered = sort(
    shared,
    (cell) => cell.mine.time,
    (cell) => cell.right.time,
  );
  const positions = new Map(ordered.map(({ key }, at) => [key, at]));
  const positionsOf = ({ grid }: SettledTable, places: number[]) => [
    ...new Set(places.flatMap((place) => positions.get(keyOf(grid, place, isByPass)) ?? [])),
  ];
  const cells = ordered.map((cell, at): PairedCell => {
    const sourcesIn = (table: SettledTable, { place }: CellSide) =>
      positionsOf(table, sourcesOfPlace(table, place)).filter((source) => source !== at);
    return {
      index: indexOfPlace(mine.grid, cell.mine.place),
      mine: cell.mine,
      right: cell.right,
      differs: !areAlike([mine, right], [cell.mine.value, cell.right.value]),
      mySources: sourcesIn(mine, cell.mine),
      rightSources: sourcesIn(right, cell.right),
    };
  });
  const [myStarts, rightStarts] = [mine, right].map((table) =>
    positionsOf(table, table.answerPlaces),
  );
  const paths = [
    [...reachedFrom(myStarts, (at) => cells[at].mySources)],
    [...reachedFrom(rightStarts, (at) => cells[at].rightSources)],
  ];
  const isReadAlike = mine.answerReading === right.answerReading;
  const first = isReadAlike ? firstWrongOf(cells, [...myStarts, ...rightStarts]) : NONE;
  return { mine, right, isByPass, cells, paths, first };
}
