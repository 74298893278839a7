/** Decides from their runs whether two programs' tables mean the same. Where that is in doubt, they do not. */
import { pairTables, type PairedCell, type Pairing, type TableMatch } from './pairing';
import { axisInputsOf } from '../why/inputs';
import type { Run } from '../replay/run';
import {
  hasChoice,
  isInfinite,
  MANY_CELLS,
  valueOfPlace,
  type SettledTable,
} from './settled-table';

/** Both programs' runs on one input. */
export interface Sample {
  mine: Run;
  right: Run;
  areAnswersAlike: boolean;
}

const MOST_TABLES = 3;
const MOST_CHANGED_LINES = 1;
/** A slip can change a table and leave the answer right, so not every sample has to agree. */
const AGREEING_SHARE = 0.75;
const ENOUGH_SAMPLES = 3;
const MOST_FOR_MANY_CELLS = 6;

/** If one line is all that differs, then that line is the cause of every cell that differs. */
function isNearCopy({ mine, right }: Sample): boolean {
  const [first, second] = [mine, right].map(({ code }) =>
    code.split('\n').flatMap((line) => line.replace(/\s+/g, '') || []),
  );
  while (first.length > 0 && first.at(-1) === second.at(-1)) {
    first.pop();
    second.pop();
  }
  const shared = first.findIndex((line, at) => line !== second[at]);
  const start = shared < 0 ? first.length : shared;
  return Math.max(first.length, second.length) - start <= MOST_CHANGED_LINES;
}

/** For a cell that is not reached, a program prints something else, such as -1. */
function printsOwnCell(table: SettledTable): boolean {
  const words = table.trace.run.output.split(/\s+/);
  const values = table.answerPlaces.flatMap((place) => valueOfPlace(table, place) ?? []);
  return values.some((value) => words.includes(value.text) || isInfinite(table, value));
}

const shareOf = (pairings: Pairing[], agrees: (pairing: Pairing) => boolean) =>
  pairings.filter(agrees).length / pairings.length;
const hasSeveralValues = (cells: PairedCell[]) =>
  new Set(cells.map(({ right }) => right.value.text)).size > 1;
const areAlike = (cells: PairedCell[]) => cells.every(({ differs }) => !differs);
const cellsOnPaths = ({ cells, paths }: Pairing) =>
  paths.map((path) => path.map((at) => cells[at]));

/** Each input that lies along an axis, as its items in order. */
function itemListsOf({ trace, grid }: SettledTable): string[][] {
  return axisInputsOf(trace).flatMap((inputs, axis) =>
    inputs.map(({ textAt }) => grid.axes[axis].ticks.flatMap((_, at) => textAt(at) ?? [])),
  );
}

/** If one program sorts or reverses its items, the same cell stands for other items in each. */
function hasOtherOrder({ mine, right }: Pairing): boolean {
  const rightLists = itemListsOf(right);
  return itemListsOf(mine).some((items) => {
    const alike = rightLists.filter((other) => `${other.toSorted()}` === `${items.toSorted()}`);
    return alike.length > 0 && alike.every((other) => `${other}` !== `${items}`);
  });
}

/** Two tables, with the pairings of the samples that have both. */
interface Candidate {
  match: TableMatch;
  pairings: (Pairing & Pick<Sample, 'areAnswersAlike'>)[];
}

/** Tables that hold one value throughout are alike whatever they mean, so they do not count. */
const areAlwaysAlike = ({ pairings }: Candidate) =>
  pairings.every(({ cells }) => areAlike(cells)) &&
  pairings.filter(({ cells }) => hasSeveralValues(cells)).length >= ENOUGH_SAMPLES;

/**
 * Both programs must read their answers from the same cells. Where the answers are alike, so must be
 * the cells that they came through. If cells are chosen, one program's way is enough, as a slip may
 * open a second way to the same answer. An answer that is the best of many cells says little of what
 * any one means, so then all cells must be alike.
 */
function meanTheSame({ pairings }: Candidate, isCopy: boolean): boolean {
  const isReadAlike = ({ mine, right }: Pairing) =>
    mine.answerReading !== undefined && mine.answerReading === right.answerReading;
  const printed = pairings.filter(({ mine, right }) => mine.answerReading && right.answerReading);
  if (printed.length < 2 || !printed.every(isReadAlike) || printed.some(hasOtherOrder))
    return false;
  if (isCopy) return true;

  const isOfMany = printed.some(({ mine }) => mine.answerReading === MANY_CELLS);
  const passing = printed.filter(
    (one) =>
      (one.areAnswersAlike || areAlike(one.cells)) && hasSeveralValues(cellsOnPaths(one).flat()),
  );
  if (isOfMany) {
    // The later samples have many ties, where a slip such as `<=` for `<` changes most tables.
    const first = passing.slice(0, MOST_FOR_MANY_CELLS);
    return (
      first.length >= ENOUGH_SAMPLES &&
      shareOf(first, ({ cells }) => areAlike(cells)) >= AGREEING_SHARE
    );
  }
  if (passing.length === 0)
    return printed.some(({ mine, right }) => printsOwnCell(mine) && printsOwnCell(right));
  const hasChoices = printed.some(({ mine, right }) => hasChoice(mine) && hasChoice(right));
  const isAlikePath = (path: PairedCell[]) => path.length > 1 && areAlike(path);
  const agrees = (pairing: Pairing) =>
    cellsOnPaths(pairing).every(areAlike) ||
    (hasChoices && cellsOnPaths(pairing).some(isAlikePath));
  return shareOf(passing, agrees) >= AGREEING_SHARE;
}

function candidateOf(samples: Sample[], mine: string, right: string): Candidate {
  function pairedAs(isByPass: boolean): Candidate {
    const match = { mine, right, isByPass };
    const pairings = samples.flatMap((sample) => {
      const pairing = pairTables(sample.mine, sample.right, match);
      return pairing ? [{ ...pairing, areAnswersAlike: sample.areAnswersAlike }] : [];
    });
    return { match, pairings };
  }
  const byPass = pairedAs(true);
  return byPass.pairings.every(({ isByPass }) => isByPass) ? byPass : pairedAs(false);
}

/** The two tables that mean the same in all these samples, if there are two. */
export function matchOf(samples: Sample[]): TableMatch | undefined {
  const namesIn = (side: 'mine' | 'right') => {
    const names = samples.flatMap((sample) => sample[side].tables.map(({ name }) => name));
    return [...new Set(names)].slice(0, MOST_TABLES);
  };
  const candidates = namesIn('mine').flatMap((mine) =>
    namesIn('right').map((right) => candidateOf(samples, mine, right)),
  );
  // If my answer's table is just like any of the right program's, nothing in it is wrong.
  const isPrinted = ({ pairings }: Candidate) => pairings.some(({ mine }) => mine.answerReading);
  const twin = candidates.find((one) => isPrinted(one) && areAlwaysAlike(one));
  const isCopy = isNearCopy(samples[0]);
  return (twin ?? candidates.find((one) => meanTheSame(one, isCopy)))?.match;
}
