/** Decides from their runs whether two programs' tables mean the same. Where that is in doubt, they do not. */
import { pairTables, turnCountOf, type Pairing, type TableMatch } from './pairing';
import type { Run } from '../replay/run';
import { MANY_CELLS, valueOfPlace, type SettledTable } from './settled-table';

/** Both programs' runs on one input. */
export interface Sample {
  mine: Run;
  right: Run;
  areAnswersAlike: boolean;
}

const MOST_TABLES = 2;
const MOST_CHANGED_LINES = 1;
/** A slip can change a table and leave the answer right, so not every sample has to agree. */
const AGREEING_SHARE = 0.75;
const ENOUGH_SAMPLES = 3;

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

function printsOwnCell(table: SettledTable): boolean {
  const words = table.trace.run.output.split(/\s+/);
  return table.answerPlaces.some((place) => words.includes(valueOfPlace(table, place)?.text ?? ''));
}

/** Tables that hold one value throughout agree whatever they mean. */
const isTelling = ({ cells, paths }: Pairing) =>
  new Set(paths.flat().map((at) => cells[at].right.value.text)).size > 1;

/**
 * Unless the tables are alike throughout, both programs must read their answers from the same cells.
 * Where the answers are alike, so must be the cells that one of them came through: a slip may open a
 * second way to the same answer. An answer that is the best of many cells says little of what any
 * one means, so then all the cells must be alike.
 */
function meanTheSame(samples: Sample[], match: TableMatch): boolean {
  const pairings = samples.map(({ mine, right }) => pairTables(mine, right, match));
  const paired = pairings.filter((pairing) => pairing !== undefined);
  const isAllAlike = ({ cells }: Pairing) => cells.every(({ differs }) => !differs);
  if (paired.every(isAllAlike) && paired.filter(isTelling).length >= ENOUGH_SAMPLES) return true;
  const isReadAlike = ({ mine, right }: Pairing) => mine.answerReading === right.answerReading;
  if (paired.length < 2 || !paired.every(isReadAlike)) return false;
  if (isNearCopy(samples[0])) return true;

  const isOfMany = paired.some(({ mine }) => mine.answerReading === MANY_CELLS);
  const passing = pairings.filter(
    (pairing, at): pairing is Pairing =>
      !!pairing && isTelling(pairing) && (samples[at].areAnswersAlike || isAllAlike(pairing)),
  );
  if (isOfMany && passing.length < ENOUGH_SAMPLES) return false;
  if (passing.length === 0)
    return paired.some(({ mine, right }) => printsOwnCell(mine) && printsOwnCell(right));
  const hasAlikePath = ({ cells, paths }: Pairing) =>
    paths.some((path) => path.length > 1 && path.every((at) => !cells[at].differs));
  const agreeing = passing.filter((one) => isAllAlike(one) || (!isOfMany && hasAlikePath(one)));
  return agreeing.length >= AGREEING_SHARE * passing.length;
}

/** The two tables that mean the same in all these samples, if there are two. */
export function matchOf(samples: Sample[]): TableMatch | undefined {
  const namesIn = (side: 'mine' | 'right') => {
    const names = samples.flatMap((sample) => sample[side].tables.map(({ name }) => name));
    return [...new Set(names)].slice(0, MOST_TABLES);
  };
  for (const mine of namesIn('mine'))
    for (const right of namesIn('right')) {
      const isByPass = samples.every((sample) => {
        const pairing = pairTables(sample.mine, sample.right, { mine, right, isByPass: false });
        return !pairing || turnCountOf(pairing.mine.grid) === turnCountOf(pairing.right.grid);
      });
      const match = { mine, right, isByPass };
      if (meanTheSame(samples, match)) return match;
    }
}
