import { grouped } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { quote, InputError } from '$lib/base/input-error';
import { casesOf, miscounted } from '$lib/trace/cases';
import { lines, plain, type TextLine } from '$lib/base/text';
import type { ReportDoubt } from '$lib/trace/tracer';

export interface CountRule {
  /** What one number is, such as "pile". */
  noun: string;
  /** What it counts, if not coins. */
  unit?: string;
  least: number;
  most: number;
  mostMany: number;
  example: string;
}

/** A list of small whole numbers, with any of the usual words and separators between them. */
export function readCounts(
  typed: string,
  { noun, unit = 'coins', least, most, mostMany, example }: CountRule,
  offset = 0,
): number[] {
  const counts = [];
  for (const { 0: word, index } of plain(typed).matchAll(/\d+(?:,0\d\d)+|[^\s,;:=()[\]{}"'+]+/g)) {
    const span = { at: offset + index, length: word.length };
    if (/^(piles?|heaps?|coins?|pins?|rows?|take|moves?|and|or|of)$/i.test(word)) continue;
    // No one writes a pile as 000, so such a comma groups thousands.
    const count = Number(word.replaceAll(',', ''));
    if (!/^[\d,]+$/.test(word))
      throw new InputError(
        `${quote(word)} is not a count of ${unit}. Type something like ${example}.`,
        span,
      );
    if (count < least || count > most) {
      throw new InputError(
        `The limit here is ${least} to ${grouped(most)} ${unit} in a ${noun}. Change ${quote(word)}.`,
        span,
      );
    }
    if (counts.push(count) > mostMany)
      throw new InputError(`The limit here is ${counted(mostMany, noun)}. Leave some out.`, span);
  }
  if (counts.length === 0) throw new InputError(`Type at least one ${noun}, as in ${example}.`);
  return counts;
}

const sizeOf = ({ text }: TextLine) => text.split(/\d+/).length - 1;
const countIn = ({ text }: TextLine) => Number(text.match(/^(?:n ?[=:] ?)?(\d+)$/i)?.[1]);

/** The lines of piles, if the rows are a judge's: for each game a count, and then its piles. */
const gamesIn = (rows: TextLine[]) =>
  rows.length % 2 === 0 && rows.every((row, at) => at % 2 || countIn(row) === sizeOf(rows[at + 1]))
    ? rows.filter((_, at) => at % 2)
    : undefined;

/** Games of piles: one a line, in a column, or after their counts as a judge gives them. */
export function readPileGames(typed: string, rule: CountRule, ondoubt?: ReportDoubt): number[][] {
  const rows = casesOf(lines(plain(typed)));
  const read = ({ text, at }: TextLine) => readCounts(text, rule, at);
  if (rows.length < 2) return [readCounts(typed, rule)];
  const [first, ...rest] = rows;
  const announced = countIn(first);
  function offerAsOne(message: string, games: number[][], more: number[] = []) {
    const piles = [...more, ...games.flat()];
    if (piles.length > rule.mostMany) return games;
    ondoubt?.(message, [
      { label: `Read as ${counted(piles.length, rule.noun)}`, text: piles.join(' ') },
    ]);
    return games;
  }
  const afterCount = (games: number[][]) =>
    offerAsOne(`Read as a count and ${counted(announced, rule.noun)}.`, games, [announced]);

  if (rest.every((row) => sizeOf(row) === 1)) {
    if (announced !== rest.length) return [readCounts(typed, rule)];
    return afterCount([readCounts(typed.slice(rest[0].at), rule, rest[0].at)]);
  }
  if (Number.isNaN(announced)) return offerAsOne(`Read as ${rows.length} games.`, rows.map(read));
  const games = gamesIn(rows);
  const gamesAfter = gamesIn(rest);
  if (games) return games.length > 1 ? games.map(read) : afterCount(games.map(read));
  if (announced === (gamesAfter ?? rest).length) return (gamesAfter ?? rest).map(read);
  if (rest.length === 1) throw miscounted(first, sizeOf(rest[0]), rule.noun);
  throw miscounted(first, (gamesAfter ?? rest).length);
}
