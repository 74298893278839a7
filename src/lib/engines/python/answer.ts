/** The cell that the printed answer came from, and the way back from it. */
import { placeAt, type Grid } from './grid';
import { changesAround } from './history';
import { isRealWrite, NONE, startOf, Tag, tagAt } from './ledger';
import type { Run } from './run';
import { readsOf, type Wanted } from './sources';
import { winnersOf, type Winner } from './winners';

/** A cell as some entry met it. */
export interface Visit {
  entry: number;
  strip: number;
  key: number;
}

export interface Answer extends Visit {
  /** The statement that printed it. */
  print: number;
}

const MOST_PRINTS_TRIED = 200;
const LONGEST_PATH = 100_000;

const isSameVisit = (one: Visit, other: Visit) =>
  one.strip === other.strip && one.key === other.key;

/** Nothing if there are none, or several. */
function onlyCellOf({ ledger }: Run, winners: Winner[]): Visit | undefined {
  const visits = winners.map(({ entry, key = NaN }) => ({
    entry,
    key,
    strip: ledger.strips[entry],
  }));
  return visits.every((visit) => isSameVisit(visit, visits[0])) ? visits[0] : undefined;
}

/** With no value from the table, as in `print("Yes")`, the cell that chose the words counts. */
function sourcesOfPrint(run: Run, print: number, isWanted: Wanted): Winner[] {
  const { ledger } = run;
  const own = winnersOf(run, print, { isWanted, withStored: true });
  if (own.length > 0) return own;
  const first = startOf(ledger, print);
  const entries = Array.from({ length: print - first }, (_, at) => first + at);
  const guard = entries.findLast((entry) => tagAt(ledger, entry) === Tag.guard);
  const isOwnGuard = guard !== undefined && ledger.sites[guard] === ledger.sites[print];
  const search = { isWanted, withStored: true, withDeciders: true };
  const chosenBy = winnersOf(run, print, search);
  return chosenBy.length > 0 || !isOwnGuard
    ? chosenBy
    : winnersOf(run, ledger.links[guard], search);
}

/**
 * A line that prints while the table is still being filled gives no answer, and nor does one that prints it whole.
 * Nothing if the other prints came from several cells, or from none.
 */
export function answerOf(run: Run, isWanted: Wanted, lastWrite: number): Answer | undefined {
  if (run.isCut) return undefined;
  const { ledger } = run;
  const early = run.prints.filter((print) => print < lastWrite).slice(-MOST_PRINTS_TRIED);
  const isOfTable = (print: number) => readsOf(ledger, print, isWanted, 1).length > 0;
  const progressSites = new Set(early.filter(isOfTable).map((print) => ledger.sites[print]));
  const prints = run.prints
    .filter((print) => print > lastWrite && !progressSites.has(ledger.sites[print]))
    .slice(0, MOST_PRINTS_TRIED);
  let answer: Answer | undefined;
  for (const print of prints) {
    const cell = onlyCellOf(run, sourcesOfPrint(run, print, isWanted));
    if (cell && answer && !isSameVisit(cell, answer)) return undefined;
    answer ??= cell && { ...cell, print };
  }
  return answer;
}

/** The write that gave a cell the value that a visit met, or `NONE`. */
function writeSeenBy(run: Run, { entry, strip, key }: Visit): number {
  const { ledger, strips } = run;
  const tag = tagAt(ledger, entry);
  if (tag === Tag.write && ledger.strips[entry] === strip) return entry;
  const isOwnRead = tag === Tag.read && ledger.strips[entry] === strip;
  return isOwnRead
    ? ledger.links[entry]
    : changesAround(run, strips[strip].container, key, entry).before;
}

function stepBack(run: Run, visit: Visit, isWanted: Wanted): Visit | undefined {
  const { ledger, strips } = run;
  const write = writeSeenBy(run, visit);
  if (!isRealWrite(ledger, write)) {
    const { container } = strips[visit.strip];
    const copy = run.copies.findLast(
      ({ at, to }) => at <= visit.entry && strips[to].container === container,
    );
    const isCopied = copy && isWanted(copy.from) && write < copy.at;
    return isCopied ? { entry: copy.at - 1, strip: copy.from, key: visit.key } : undefined;
  }
  const winners = winnersOf(run, write, { isWanted });
  // In `grid[i][j] += best`, what the cell began with is input, and no way into it.
  const isStartingValue = ({ entry, isChosen }: Winner) => {
    const isOwn = ledger.strips[entry] === visit.strip && ledger.keys[entry] === visit.key;
    const earlier = ledger.links[entry];
    const wasWorkedOut =
      isRealWrite(ledger, earlier) && readsOf(ledger, earlier, isWanted, 1).length > 0;
    return isOwn && !isChosen && tagAt(ledger, entry) === Tag.read && !wasWorkedOut;
  };
  return onlyCellOf(
    run,
    winners.filter((winner) => !isStartingValue(winner)),
  );
}

/** From the answer back along the winners, for as long as each value came from one cell. */
export function pathFrom(run: Run, answer: Visit, isWanted: Wanted): Visit[] {
  const path = [answer];
  for (let visit = answer; path.length < LONGEST_PATH;) {
    const earlier = stepBack(run, visit, isWanted);
    if (!earlier || earlier.entry > visit.entry) break;
    if (earlier.entry === visit.entry && isSameVisit(earlier, visit)) break;
    path.push(earlier);
    visit = earlier;
  }
  return path;
}

/** A path's places, with those of the passes that only carried a value on. */
export function placesOnPath(run: Run, grid: Grid, path: Visit[]): number[] {
  const { size } = grid.arrangement;
  const places: number[] = [];
  for (const visit of path) {
    let place = placeAt(run, grid, visit.entry, visit.key, visit.strip);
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
