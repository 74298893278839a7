/** Small questions about a statement's text and its entries. */
import { range } from '../../base/numbers';
import { itemsInBrackets } from '../../base/text';
import { FIRST_OBJECT_KEY } from '../log/contract';
import { isInside, type Site } from '../log/site';
import { NONE, startOf, Tag, tagAt } from '../replay/data/dataflow';
import type { Run } from '../replay/run';

export type Span = Site['span'];

export const siteOf = ({ sites, dataflow }: Run, entry: number) => sites[dataflow.sites[entry]];

/** A piece of the source with no spaces and a dot for each `->`, so that two ways of writing it are equal. */
export const bareText = ({ code }: Run, span: Span) =>
  code
    .slice(...span)
    .replace(/\s/g, '')
    .replaceAll('->', '.');

/** The text of each index of a cell that is read or written, or of each argument of a call. */
export function indexTextsOf(run: Run, { role, span, target }: Site): string[] {
  const text = bareText(run, role === 'write' ? target : span);
  return itemsInBrackets(text.match(/[[(].*[\])]/)?.[0] ?? '');
}

/** The entries of a statement that give values, and that stand inside a span. */
export const valuesIn = (run: Run, end: number, span: Span) =>
  range(startOf(run.dataflow, end), end - 1).filter(
    (entry) => tagAt(run.dataflow, entry) < Tag.guard && isInside(siteOf(run, entry).span, span),
  );

/** The entries of a statement that each give the value of a whole span. */
export const valuesOfWhole = (run: Run, end: number, span: Span) =>
  valuesIn(run, end, span).filter((entry) => {
    const { role, span: own } = siteOf(run, entry);
    return role !== 'range' && role !== 'clause' && isInside(span, own);
  });

/** The entry that holds the value of a span, or `NONE` if that value was not logged. */
export const valueEntryOf = (run: Run, end: number, span: Span) =>
  valuesOfWhole(run, end, span)[0] ?? NONE;

/** Whether an entry is one element that was taken straight from a list or a text, by its position. */
export function isByPosition(run: Run, entry: number): boolean {
  const { role, depth, span, name } = siteOf(run, entry);
  const isIndexed = /^\s*\[[^]*\]$/.test(run.code.slice(span[0] + name.length, span[1]));
  const isWhole = run.dataflow.keys[entry] < FIRST_OBJECT_KEY;
  return role === 'read' && depth === 1 && name !== '' && isIndexed && isWhole;
}

/** The `i` of an input's `cost[i][j]`, if both indices are whole numbers. Otherwise it is `NONE`. */
export function rowPositionOf(run: Run, entry: number): number {
  const { dataflow, containers } = run;
  const site = siteOf(run, entry);
  const isInRow = site.role === 'read' && site.depth === 2 && site.name !== '';
  if (!isInRow || indexTextsOf(run, site).length !== 2 || site.hasDefault) return NONE;
  const tag = tagAt(dataflow, entry);
  const { depth, key } = containers[dataflow.containers[entry]] ?? {};
  const ofRead = tag === Tag.read && depth === 1 ? key : NONE;
  const row = tag === Tag.value ? dataflow.links[entry] : ofRead;
  return row >= 0 && Math.max(row, dataflow.keys[entry]) < FIRST_OBJECT_KEY ? row : NONE;
}

/** The words of a piece of the source, with a name such as `self.dp` as its last part alone. */
export const wordsIn = ({ code }: Run, span: Span): string[] =>
  code.slice(...span).match(/[\p{L}\d_]+/gu) ?? [];

export const lastPartOf = (name: string) => name.slice(name.lastIndexOf('.') + 1);

/** Whether a piece of the source names one of the run's tables. */
export function namesTable(run: Run, span: Span): boolean {
  const names = run.tables.flatMap((table) => table.names).map(lastPartOf);
  return wordsIn(run, span).some((word) => names.includes(word));
}

/** Whether a piece of the source names a table, or one of the program's own functions. */
export function mayReadTable(run: Run, span: Span): boolean {
  const words = wordsIn(run, span);
  const isCalled = ({ role, name }: Site) => role === 'enter' && words.includes(name);
  return namesTable(run, span) || run.sites.some(isCalled);
}

/** As `mayReadTable`, or through a variable that is set so. */
export function mayComeFromTable(run: Run, span: Span): boolean {
  const words = wordsIn(run, span);
  const isCarrier = (site: Site) =>
    site.role === 'assign' && words.includes(site.name) && mayReadTable(run, site.span);
  return mayReadTable(run, span) || run.sites.some(isCarrier);
}
