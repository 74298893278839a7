/** Many decks in one text: a list, or a judge file with its count, on any number of lines. */
import { decimal, grouped } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { InputError } from '$lib/base/input-error';
import { casesOf, miscounted } from '$lib/trace/cases';
import { lines, plain, wordsIn, type TextLine } from '$lib/base/text';
import type { Reader, ReportDoubt } from '$lib/trace/tracer';
import {
  checkDeck,
  describeDeck,
  EXAMPLES,
  JUDGE_LIMITS,
  readDeck,
  type Deck,
  type DeckLimits,
} from './read-deck';
import { expectedMoves } from './solve-table';

/** One way to cut a text into cases. */
interface Layout {
  cases: TextLine[];
  /** The number that counts them, if one does. */
  count?: TextLine;
}

const isLone = ({ text }: TextLine) => /^\d+$/.test(text);
const isNumbers = ({ text }: TextLine) => !/[^\d\s,;]/.test(text);

/** A comma before three digits groups thousands, except in a list that commas alone hold together. */
function numbersIn(line: TextLine): TextLine[] {
  const isList = /^[\d,]+$/.test(line.text) && /,(?!\d{3}(,|$))/.test(line.text);
  return casesOf(wordsIn(line, isList ? /\d+/g : /\d+(?:,\d{3}(?!\d))*/g));
}

const joined = (one: TextLine, other: TextLine): TextLine => ({
  text: `${one.text} ${other.text}`,
  at: one.at,
  length: other.at + other.length - one.at,
});

/** The numbers after a count, as that many decks or that many grids. */
function countedBy(count: TextLine, numbers: TextLine[]): Layout[] {
  const cases = Number(count.text);
  if (numbers.length === cases) return [{ count, cases: numbers }];
  if (numbers.length !== 2 * cases) return [];
  const grids = Array.from({ length: cases }, (_, at) =>
    joined(numbers[2 * at], numbers[2 * at + 1]),
  );
  return [{ count, cases: grids }];
}

function layoutsOfLine(line: TextLine): Layout[] {
  const numbers = isNumbers(line) ? numbersIn(line) : [];
  if (numbers.length < 2) return [{ cases: [line] }];
  if (numbers.length === 2) return [{ cases: [line] }, { cases: numbers }];
  const withCount = countedBy(numbers[0], numbers.slice(1));
  // A judge file that lost its line ends has no commas, and an odd number is no deck.
  const isList =
    /[,;]/.test(line.text.replace(/,\d{3}\b/g, '')) && Number(numbers[0].text) % 2 === 0;
  return isList ? [{ cases: numbers }, ...withCount] : [...withCount, { cases: numbers }];
}

/** The plausible layouts, the likeliest first. */
function layoutsOf(rows: TextLine[]): Layout[] {
  if (rows.length === 1) return layoutsOfLine(rows[0]);
  const [first, ...rest] = rows;
  if (!isLone(first)) return [{ cases: rows }];
  const announced = Number(first.text);
  const areLone = rest.every(isLone);
  if (announced === rest.length)
    return [{ count: first, cases: rest }, ...(areLone ? [{ cases: rows }] : [])];

  const onOneLine =
    rest.length === 1 && isNumbers(rest[0]) ? countedBy(first, numbersIn(rest[0])) : [];
  if (onOneLine.length > 0) return [...onOneLine, { count: first, cases: rest }];
  const isOdd = announced % 2 === 1;
  if (isOdd || rest.every((row) => isNumbers(row) && numbersIn(row).length === 2)) {
    const asDeck = { label: `It is a deck of ${grouped(announced)}`, text: `${announced} cards` };
    throw miscounted(first, rest.length, 'case', isOdd ? [] : [asDeck]);
  }
  const isNearly = areLone && Math.abs(announced - rest.length) <= 1 + rest.length / 10;
  return [{ cases: rows }, ...(isNearly ? [{ count: first, cases: rest }] : [])];
}

/** The lines of a text, with `N = 4` joined to its `M = 4`. */
function rowsOf(typed: string): TextLine[] {
  // A typesetter's space between digits groups thousands, where a plain one makes a grid.
  const text = plain(typed.replace(/(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d))/g, ','));
  const rows: TextLine[] = [];
  for (const row of casesOf(lines(text.replaceAll('"', ' ')))) {
    const above = rows.at(-1);
    const isColumns = /^(m|c|cols|columns) *[=:]/i.test(row.text);
    if (above && isColumns) rows[rows.length - 1] = joined(above, row);
    else rows.push(row);
  }
  return rows;
}

const HEADING = /\b(n|m|r|c|rows|cols|columns|cards|deck)\b[\s,;]*/gi;

/** Under a spreadsheet's headings every row is a case, and has a number for each heading. */
function layoutUnder([headings, ...cases]: TextLine[]): Layout | undefined {
  const columns = headings.text.match(HEADING)?.length ?? 0;
  if (cases.length === 0 || columns > 2 || headings.text.replace(HEADING, '')) return undefined;
  const short = columns === 2 && cases.find(isLone);
  if (short)
    throw new InputError('This row has one number under two headings. Fill its empty cell.', short);
  return { cases };
}

const decksOf = ({ cases }: Layout, limits: DeckLimits) =>
  cases.map((line) => {
    const deck = readDeck(line);
    checkDeck(deck, line, limits);
    return deck;
  });

function nameOf({ count }: Layout, decks: Deck[]): string {
  const noun = decks.every(({ rows }) => rows !== undefined) ? 'grid' : 'deck';
  return `${count ? 'a count and ' : ''}${counted(decks.length, noun)}`;
}

/** A deck in words that have one reading. */
const spelled = ({ cards, rows, columns }: Deck) =>
  rows === undefined ? `${cards} cards` : `${rows}x${columns}`;

function readDecks(typed: string, limits: DeckLimits, ondoubt?: ReportDoubt): Deck[] {
  const rows = rowsOf(typed);
  if (rows.length === 0) throw new InputError(EXAMPLES);
  const headed = layoutUnder(rows);
  const [layout, other] = headed ? [headed] : layoutsOf(rows);
  const decks = decksOf(layout, limits);
  try {
    if (other && ondoubt) {
      const others = decksOf(other, limits);
      ondoubt(`Read as ${nameOf(layout, decks)}.`, [
        { label: `Read as ${nameOf(other, others)}`, text: others.map(spelled).join('\n') },
      ]);
    }
  } catch (error) {
    // A reading that would be refused is not a plausible one.
    if (!(error instanceof InputError)) throw error;
  }
  return decks;
}

export const deckReader = (limits = JUDGE_LIMITS): Reader<Deck> => ({
  read: (text, _, ondoubt) => readDecks(text, limits, ondoubt),
  describe: describeDeck,
  answers: (decks) =>
    expectedMoves(decks.map(({ cards }) => cards)).map((moves) => decimal(moves, 6)),
});
