/** The cell that the printed answer came from, and the way back from it. */
import { placeAt, type Grid } from './grid';
import { changesAround } from '../replay/history';
import { isRealWrite, NONE, startOf, Tag, tagAt } from '../replay/dataflow';
import type { Run } from '../replay/run';
import { readsOf, type ContainerFilter } from '../replay/sources';
import { winnersOf, type Winner } from '../replay/winners';

/** A cell as some entry met it. */
export interface CellAccess {
  entry: number;
  container: number;
  key: number;
}

export interface Answer extends CellAccess {
  /** The statement that printed it. */
  print: number;
}

const MOST_PRINTS_TRIED = 200;
const LONGEST_PATH = 100_000;

const isSameCellAccess = (one: CellAccess, other: CellAccess) =>
  one.container === other.container && one.key === other.key;

/** Nothing if there are none, or several. */
function onlyCellOf({ dataflow }: Run, winners: Winner[]): CellAccess | undefined {
  const visits = winners.map(({ entry, key = NaN }) => ({
    entry,
    key,
    container: dataflow.containers[entry],
  }));
  return visits.every((visit) => isSameCellAccess(visit, visits[0])) ? visits[0] : undefined;
}

/** With no value from the table, as in `print("Yes")`, the cell that chose the words counts. */
function sourcesOfPrint(run: Run, print: number, isWanted: ContainerFilter): Winner[] {
  const { dataflow } = run;
  const own = winnersOf(run, print, { isWanted, withStored: true });
  if (own.length > 0) return own;
  const first = startOf(dataflow, print);
  const entries = Array.from({ length: print - first }, (_, at) => first + at);
  const guard = entries.findLast((entry) => tagAt(dataflow, entry) === Tag.guard);
  const isOwnGuard = guard !== undefined && dataflow.sites[guard] === dataflow.sites[print];
  const search = { isWanted, withStored: true, withDeciders: true };
  const chosenBy = winnersOf(run, print, search);
  return chosenBy.length > 0 || !isOwnGuard
    ? chosenBy
    : winnersOf(run, dataflow.links[guard], search);
}

/**
 * A line that prints while the table is still being filled gives no answer, and nor does one that prints it whole.
 * Nothing if the other prints came from several cells, or from none.
 */
export function answerOf(
  run: Run,
  isWanted: ContainerFilter,
  lastWrite: number,
): Answer | undefined {
  if (run.isCut) return undefined;
  const { dataflow } = run;
  const early = run.prints.filter((print) => print < lastWrite).slice(-MOST_PRINTS_TRIED);
  const isOfTable = (print: number) => readsOf(dataflow, print, isWanted, 1).length > 0;
  const progressSites = new Set(early.filter(isOfTable).map((print) => dataflow.sites[print]));
  const prints = run.prints
    .filter((print) => print > lastWrite && !progressSites.has(dataflow.sites[print]))
    .slice(0, MOST_PRINTS_TRIED);
  let answer: Answer | undefined;
  for (const print of prints) {
    const cell = onlyCellOf(run, sourcesOfPrint(run, print, isWanted));
    if (cell && answer && !isSameCellAccess(cell, answer)) return undefined;
    answer ??= cell && { ...cell, print };
  }
  return answer;
}

/** The write that gave a cell the value that a visit met, or `NONE`. */
function writeSeenBy(run: Run, { entry, container, key }: CellAccess): number {
  const { dataflow, containers } = run;
  const tag = tagAt(dataflow, entry);
  if (tag === Tag.write && dataflow.containers[entry] === container) return entry;
  const isOwnRead = tag === Tag.read && dataflow.containers[entry] === container;
  return isOwnRead
    ? dataflow.links[entry]
    : changesAround(run, containers[container].original, key, entry).before;
}

function stepBack(run: Run, visit: CellAccess, isWanted: ContainerFilter): CellAccess | undefined {
  const { dataflow, containers } = run;
  const write = writeSeenBy(run, visit);
  if (!isRealWrite(dataflow, write)) {
    const { original } = containers[visit.container];
    const copy = run.copies.findLast(
      ({ at, to }) => at <= visit.entry && containers[to].original === original,
    );
    const isCopied = copy && isWanted(copy.from) && write < copy.at;
    return isCopied ? { entry: copy.at - 1, container: copy.from, key: visit.key } : undefined;
  }
  const winners = winnersOf(run, write, { isWanted });
  // In `grid[i][j] += best`, what the cell began with is input, and no way into it.
  const isStartingValue = ({ entry, isChosen }: Winner) => {
    const isOwn =
      dataflow.containers[entry] === visit.container && dataflow.keys[entry] === visit.key;
    const earlier = dataflow.links[entry];
    const wasWorkedOut =
      isRealWrite(dataflow, earlier) && readsOf(dataflow, earlier, isWanted, 1).length > 0;
    return isOwn && !isChosen && tagAt(dataflow, entry) === Tag.read && !wasWorkedOut;
  };
  return onlyCellOf(
    run,
    winners.filter((winner) => !isStartingValue(winner)),
  );
}

/** From the answer back along the winners, for as long as each value came from one cell. */
export function pathFrom(run: Run, answer: CellAccess, isWanted: ContainerFilter): CellAccess[] {
  const path = [answer];
  for (let visit = answer; path.length < LONGEST_PATH;) {
    const earlier = stepBack(run, visit, isWanted);
    if (!earlier || earlier.entry > visit.entry) break;
    if (earlier.entry === visit.entry && isSameCellAccess(earlier, visit)) break;
    path.push(earlier);
    visit = earlier;
  }
  return path;
}

/** A path's places, with those of the passes that only carried a value on. */
export function placesOnPath(run: Run, grid: Grid, path: CellAccess[]): number[] {
  const { size } = grid.arrangement;
  const places: number[] = [];
  for (const visit of path) {
    let place = placeAt(run, grid, visit.entry, visit.key, visit.container);
    const write = writeSeenBy(run, visit);
    while (place !== NONE) {
      if (places.at(-1) !== place) places.push(place);
      const { before = NONE, start = 0 } = grid.passes?.passes[Math.floor(place / size)] ?? {};
      const isCarried = before !== NONE && write !== NONE && write < start;
      place = isCarried ? before * size + (place % size) : NONE;
    }
  }
  return places;
}
