/** What is said of the cells of two tables that stand side by side. */
import { listed } from '../../base/numbers';
import { tableNameOf } from '../../compare/shown';
import { NONE, sentenceText, type CellSide, type PairedCell, type Pairing } from '../../program';
import { counted } from '../../trace/numbers';
import { sentences } from '../sentences';
import { nameOfPlace } from '../table/traced/sheet';

const MOST_SOURCES_NAMED = 3;

/** Where only last values are compared, a cell goes by its indices alone. */
export const nameOf = ({ mine, isByPass }: Pairing, cell: PairedCell) =>
  mine.grid.passes && !isByPass
    ? tableNameOf(mine) + cell.index.map((part) => `[${part}]`).join('')
    : nameOfPlace(mine.trace.run, mine.grid, cell.mine.place);

/** Two decimals that differ late need all their digits to be told apart. */
function valuesOf({ mine, right }: PairedCell): [mine: string, right: string] {
  const [got, expected] = [mine, right].map(({ value }) => sentenceText(value));
  return got === expected ? [mine.value.text, right.value.text] : [got, expected];
}

export const isWritten = ({ write }: CellSide) => write !== NONE;

/** Whether a cell is drawn as wrong. One that differs before the first does not lead to the answer. */
export const isWrongAt = ({ cells, first }: Pairing, at: number) =>
  at >= first && cells[at].differs;

export const firstNameInWords = (pairing: Pairing) =>
  `The first wrong cell is ${nameOf(pairing, pairing.cells[pairing.first])}.`;

export function firstCellInWords(pairing: Pairing): string {
  const cell = pairing.cells[pairing.first];
  const [got, expected] = valuesOf(cell);
  const { line } = cell.mine;
  const lead = firstNameInWords(pairing);
  if (isWritten(cell.mine))
    return `${lead} Your line ${line} makes it ${got}, and it should be ${expected}.`;
  return isWritten(cell.right)
    ? `${lead} Your program leaves it at ${got}, and the right program’s line ${cell.right.line} makes it ${expected}.`
    : `${lead} It starts as ${got} in your program, and should start as ${expected}.`;
}

export function namesOf(pairing: Pairing, positions: number[]): string {
  const names = positions.map((at) => nameOf(pairing, pairing.cells[at]));
  return listed(names.slice(0, MOST_SOURCES_NAMED));
}

export function cellInWords(pairing: Pairing, at: number): string {
  const cell = pairing.cells[at];
  const name = nameOf(pairing, cell);
  const [got, expected] = valuesOf(cell);
  if (!cell.differs)
    return cell.mine.value.number === cell.right.value.number || got === expected
      ? `Both programs end up with ${sentenceText(cell.mine.value)} in ${name}.`
      : `${name} is ${got} in yours and ${expected} in the right one, which come to the same.`;
  if (at < pairing.first)
    return `${name} is ${got} in yours and ${expected} in the right one, but the wrong answer does not come of that.`;
  const sources = [...new Set([...cell.mySources, ...cell.rightSources])];
  const wrongSources = sources.filter((source) => source < at && isWrongAt(pairing, source));
  return sentences(
    `${name} is ${got}, and should be ${expected}.`,
    wrongSources.length > 0
      ? `The error has spread to it from ${namesOf(pairing, wrongSources)}.`
      : 'It comes from no wrong cell, so your program slips here too.',
  );
}

export function spreadInWords(pairing: Pairing): string {
  const { cells, first } = pairing;
  const count = cells.filter((_, at) => isWrongAt(pairing, at)).length;
  const name = nameOf(pairing, cells[first]);
  return count === 1
    ? `Only ${name} is wrong, and the answer comes from it.`
    : `In all, ${counted(count, 'cell')} are wrong, starting with ${name}.`;
}
