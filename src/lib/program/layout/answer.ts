/** Finds the cell that the printed answer came from, and the path back from that cell. */
import { placeAt, type Grid } from './grid';
import { Kind } from '../log/contract';
import { changesAround } from '../replay/data/history';
import {
  isSameCell,
  isWriteEntry,
  kindAt,
  NONE,
  startOf,
  Tag,
  tagAt,
} from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { readsOf, type ContainerFilter } from '../replay/data/sources';
import { winnersOf, type Winner } from '../replay/winners';
import { inAnyTable } from './writes';

/** A cell, and the entry at which the program read or wrote it. */
export interface CellAccess {
  entry: number;
  container: number;
  key: number;
}

export interface Answer extends CellAccess {
  /** The statement that printed the answer. */
  print: number;
}

const MOST_PRINTS_TRIED = 200;
const LONGEST_PATH = 100_000;

const isSameCellAccess = (left: CellAccess, right: CellAccess) =>
  left.container === right.container && left.key === right.key;

/** The one cell that all the winners are, or `undefined` if there is not exactly one. */
function onlyCellOf({ dataflow }: Run, winners: Winner[]): CellAccess | undefined {
  const accesses = winners.map(({ entry, key = NaN }) => ({
    entry,
    key,
    container: dataflow.containers[entry],
  }));
  return accesses.every((access) => isSameCellAccess(access, accesses[0]))
    ? accesses[0]
    : undefined;
}

/**
 * The cells that a print came from. If it prints a fixed text such as "Yes", those that chose the
 * text count.
 */
export function sourcesOfPrint(run: Run, print: number, isWanted: ContainerFilter): Winner[] {
  const { dataflow } = run;
  const direct = winnersOf(run, print, { isWanted, withStored: true });
  if (direct.length > 0) return direct;
  const first = startOf(dataflow, print);
  const entries = Array.from({ length: print - first }, (_, at) => first + at);
  const guard = entries.findLast((entry) => tagAt(dataflow, entry) === Tag.guard);
  const isOwnGuard = guard !== undefined && dataflow.sites[guard] === dataflow.sites[print];
  const options = { isWanted, withStored: true, withDeciders: true };
  const chosenBy = winnersOf(run, print, options);
  return chosenBy.length > 0 || !isOwnGuard
    ? chosenBy
    : winnersOf(run, dataflow.links[guard], options);
}

/**
 * The cell that the prints after `lastWrite` came from, or `undefined` if there is not exactly one.
 * A site that also prints while the table is being filled is left out, as is a print of many cells.
 */
export function answerOf(
  run: Run,
  isWanted: ContainerFilter,
  lastWrite: number,
): Answer | undefined {
  if (run.isCut) return undefined;
  const { dataflow } = run;
  const earlyPrints = run.prints.filter((print) => print < lastWrite).slice(-MOST_PRINTS_TRIED);
  const isOfTable = (print: number) => readsOf(dataflow, print, isWanted, 1).length > 0;
  const progressSites = new Set(
    earlyPrints.filter(isOfTable).map((print) => dataflow.sites[print]),
  );
  const prints = run.prints
    .filter((print) => print > lastWrite && !progressSites.has(dataflow.sites[print]))
    .slice(0, MOST_PRINTS_TRIED);
  let answer: Answer | undefined;
  for (const print of prints) {
    // A value that is also made from a cell of another table has no one cell.
    const sources = sourcesOfPrint(run, print, isWanted);
    const isShared = winnersOf(run, print, { isWanted: inAnyTable(run), withStored: true }).some(
      ({ entry }) => !isWanted(dataflow.containers[entry]),
    );
    const cell = isShared ? undefined : onlyCellOf(run, sources);
    if (cell && answer && !isSameCellAccess(cell, answer)) return undefined;
    answer ??= cell && { ...cell, print };
  }
  return answer;
}

/** The change that gave a cell the value that an access saw, or `NONE`. */
export function writeSeenBy(run: Run, { entry, container, key }: CellAccess): number {
  const { dataflow, containers } = run;
  const tag = tagAt(dataflow, entry);
  if (tag === Tag.write && dataflow.containers[entry] === container) return entry;
  const isReadOfCell = tag === Tag.read && dataflow.containers[entry] === container;
  return isReadOfCell
    ? dataflow.links[entry]
    : changesAround(run, containers[container].original, key, entry).before;
}

/** The one cell that an access's value came from, by a write or by a copy of its row. */
function stepBack(run: Run, access: CellAccess, isWanted: ContainerFilter): CellAccess | undefined {
  const { dataflow, containers } = run;
  const write = writeSeenBy(run, access);
  if (!isWriteEntry(dataflow, write)) {
    const { original } = containers[access.container];
    const copy = run.copies.findLast(
      ({ at, to }) => at <= access.entry && containers[to].original === original,
    );
    const isCopied = copy && isWanted(copy.from) && write < copy.at;
    return isCopied ? { entry: copy.at - 1, container: copy.from, key: access.key } : undefined;
  }
  const winners = winnersOf(run, write, { isWanted });
  // In `grid[i][j] += best`, the cell's initial value is input, and the path does not lead through
  // it.
  const isStartingValue = ({ entry, isChosen }: Winner) => {
    const isOwn =
      dataflow.containers[entry] === access.container && dataflow.keys[entry] === access.key;
    const earlier = dataflow.links[entry];
    const wasWorkedOut =
      isWriteEntry(dataflow, earlier) && readsOf(dataflow, earlier, isWanted, 1).length > 0;
    return isOwn && !isChosen && tagAt(dataflow, entry) === Tag.read && !wasWorkedOut;
  };
  // In `if dp[j]: dp[i] = True`, the value comes from the cell that was tested.
  const isTrue = kindAt(dataflow, write) === Kind.boolean && dataflow.values[write] !== 0;
  if (isTrue && winners.length === 0) {
    const tested = readsOf(dataflow, write, isWanted, 2).filter(
      (read) => tagAt(dataflow, read) === Tag.read,
    );
    return onlyCellOf(
      run,
      tested.map((entry) => ({ entry, key: dataflow.keys[entry], isChosen: false })),
    );
  }
  // A truth value that `|=` gathers comes from the first that was true.
  const isGathered =
    kindAt(dataflow, write) === Kind.boolean && run.sites[dataflow.sites[write]].operator === '|';
  if (isGathered) {
    const first = winners.find(({ entry }) => dataflow.values[entry] !== 0);
    // With `|= not other`, the cell that made it true is itself false.
    const others = winners.filter(({ entry }) => !isSameCell(dataflow, entry, write));
    return isTrue ? onlyCellOf(run, first ? [first] : others) : undefined;
  }
  return onlyCellOf(
    run,
    winners.filter((winner) => !isStartingValue(winner)),
  );
}

/** Follows the winners back from the answer, for as long as each value came from one cell. */
export function pathFrom(run: Run, answer: CellAccess, isWanted: ContainerFilter): CellAccess[] {
  const path = [answer];
  for (let access = answer; path.length < LONGEST_PATH;) {
    const earlier = stepBack(run, access, isWanted);
    if (!earlier || earlier.entry > access.entry) break;
    if (earlier.entry === access.entry && isSameCellAccess(earlier, access)) break;
    path.push(earlier);
    access = earlier;
  }
  return path;
}

/** The places on a path, including those in passes that only carried a value over. */
export function placesOnPath(run: Run, grid: Grid, path: CellAccess[]): number[] {
  const { size } = grid.arrangement;
  const places: number[] = [];
  for (const access of path) {
    let place = placeAt(run, grid, access.entry, access.key, access.container);
    const write = writeSeenBy(run, access);
    while (place !== NONE) {
      if (places.at(-1) !== place) places.push(place);
      const { before = NONE, start = 0 } = grid.passes?.passes[Math.floor(place / size)] ?? {};
      const isCarried = before !== NONE && write !== NONE && write < start;
      place = isCarried ? before * size + (place % size) : NONE;
    }
  }
  return places;
}
