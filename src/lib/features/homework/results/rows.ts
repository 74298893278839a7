/** The hand-ins in a table or a pasted column. Every row that holds anything is accounted for. */
import { dsvFormat } from 'd3-dsv';
import { quote } from '../../../base/input-error';
import { codesIn, type CodeMatch } from '../assignment/code';
import { MOST_HAND_INS, type ResultEntry } from '../teacher/result-entry';

const EMAIL = /^[^\s@]+@[^\s@]+$/;
/** The headings of columns that a gradebook can match, the best first. */
const ID_HEADINGS = [
  /^e-?mail( address)?$/i,
  /^(user ?name|(sis )?login( id)?)$/i,
  /^((student|user|sis|sis user)[ _]?(id|number)|id number|identifier)$/i,
  /^id$/i,
];
const OTHER_HEADINGS =
  /^((first|last|full|student|your) ?name|(sur)?name|students?|time(stamp)?|date|(hand-in )?codes?|(answer|response)( \d+)?)$/i;

const MOST_CELLS = 1_000_000;

/** Each cell takes memory, however empty it is, so they are counted before any is read. */
function hasTooManyCells(text: string): boolean {
  const endOfCell = /[,;\t\n]|\r(?!\n)/g;
  let count = 0;
  while (count <= MOST_CELLS && endOfCell.test(text)) count += 1;
  return count > MOST_CELLS;
}

function rowsIn(text: string): string[][] {
  const [firstLine] = text.trimStart().split('\n', 1);
  const cellCountWith = (separator: string) => firstLine.split(separator).length;
  const commaOrSemicolon = cellCountWith(';') > cellCountWith(',') ? ';' : ',';
  const delimiter = firstLine.includes('\t') ? '\t' : commaOrSemicolon;
  // A quotation mark that opens a cell and never closes it would swallow the rows below.
  const opening = `(?<=^|[${delimiter}\n])"`;
  const quotedCell = new RegExp(`${opening}[^"]*"(?=$|[${delimiter}\n])`, 'g');
  const hasStrayQuote = new RegExp(opening).test(text.replaceAll('""', '').replace(quotedCell, ''));
  return hasStrayQuote
    ? text.split('\n').map((line) => line.split(delimiter))
    : dsvFormat(delimiter).parseRows(text);
}

/** A first row counts as a student's, unless it has a known heading and no email address. */
const isHeading = (cells: string[]) =>
  !cells.some((cell) => EMAIL.test(cell)) &&
  cells.some((cell) => [OTHER_HEADINGS, ...ID_HEADINGS].some((heading) => heading.test(cell)));

function gradebookIdIn(cells: string[], headings: string[]): string | undefined {
  // Microsoft Forms numbers its responses under ID, and gives "anonymous" as an email.
  const isMicrosoftForms = headings.includes('Start time');
  const idCells = (isMicrosoftForms ? ID_HEADINGS.slice(0, -1) : ID_HEADINGS).map(
    (pattern) => cells[headings.findIndex((heading) => pattern.test(heading))],
  );
  const email = cells.find((cell) => EMAIL.test(cell));
  return [idCells[0], email, ...idCells].find((id) => id && id !== 'anonymous');
}

/** `textName` names the file or the paste. Reading stops once there are more than `MOST_HAND_INS`. */
export function entriesFromRows(text: string, textName: string): ResultEntry[] {
  if (hasTooManyCells(text))
    return [
      {
        source: textName,
        problem: 'It is over the limit of 1,000,000 cells. Keep only the columns that you need.',
      },
    ];
  const rows = rowsIn(text.replace(/\r\n?/g, '\n')).map((row) => row.map((cell) => cell.trim()));
  // A code may be broken across rows, but never across the cells of one row.
  const lines = rows.map((cells) => cells.filter(Boolean).join(', '));
  const codes = codesIn(lines.join('\n'));
  let nextCode = codes.next();
  let endOfLastCode = 0;
  let startOfNextRow = 0;
  let headings: string[] = [];
  const entries: ResultEntry[] = [];

  for (const [index, cells] of rows.entries()) {
    const isRestOfCode = endOfLastCode > startOfNextRow;
    startOfNextRow += lines[index].length + 1;
    const rowCodes: CodeMatch[] = [];
    while (
      !nextCode.done &&
      nextCode.value.at < startOfNextRow &&
      rowCodes.length <= MOST_HAND_INS
    ) {
      rowCodes.push(nextCode.value);
      endOfLastCode = nextCode.value.end;
      nextCode = codes.next();
    }
    if (rowCodes.length === 0 && (isRestOfCode || !lines[index])) continue;

    const source = `${textName}, row ${index + 1}`;
    if (rowCodes.length === 0 && entries.length === 0 && isHeading(cells)) {
      headings = cells;
      entries.push({ source, passedOver: `It is a heading row, ${quote(lines[index])}.` });
      continue;
    }
    const gradebookId = gradebookIdIn(cells, headings);
    const sourceWithId = gradebookId ? `${source} (${gradebookId})` : source;
    if (rowCodes.length === 0)
      entries.push({
        source: sourceWithId,
        problem: `There is no code in ${quote(lines[index])}.`,
      });
    for (const code of rowCodes) {
      if ('problem' in code) entries.push({ source: sourceWithId, problem: code.problem });
      else if (gradebookId) entries.push({ source, handIn: code.handIn, gradebookId });
      else entries.push({ source, handIn: code.handIn });
    }
    // One entry more is allowed, as the first may be the heading row.
    if (entries.length > MOST_HAND_INS + 1) break;
  }
  return entries;
}
