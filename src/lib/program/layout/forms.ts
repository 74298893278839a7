/** A form is a piece of the reader's source in which cells and values are replaced by names or numbers. */
import { range } from '../../base/numbers';
import { isByPosition, rowPositionOf, siteOf, type Span } from '../decisions/statement';
import { Kind, ObjectKind } from '../log/contract';
import { isInside, type Site } from '../log/site';
import { NONE, startOf, Tag, tagAt } from '../replay/data/dataflow';
import { contentAt } from '../replay/data/history';
import type { Run } from '../replay/run';
import { isInteger, sentenceText, valueAt, valueOf, type Value } from '../replay/values';
import { callName, callText, nameAt, oneLine, linkedCallOf } from './names';

export interface FormPart {
  text: string;
  /** The entry of the cell or the range that this part stands for. */
  read?: number;
  /** The part is in the option that a `min` or `max` chose. */
  isChosen?: boolean;
  isRounded?: boolean;
}

export const textOf = (form: FormPart[]) => form.map(({ text }) => text).join('');

interface FormOptions {
  /** The piece of the statement's source to show. */
  span: Span;
  /** The last entry whose value may show. Cells that are read later show their names. */
  known: number;
  marksChosen?: boolean;
  /** Variables keep their names, and an item of the input is named as a cell is, such as `a[2]`. */
  namesInputs?: boolean;
  /** The operators that will stand beside the form, which decide whether a value needs brackets. */
  before?: string;
  after?: string;
}

interface FormContext extends Required<Omit<FormOptions, 'marksChosen'>> {
  run: Run;
  /** The statement's entries that show inside the span, latest first. */
  entries: number[];
  extraDigits: number;
}

interface Replacement {
  span: Span;
  part: FormPart;
}

const LONGEST_INTEGER = 60;
const MOST_RANGE_ITEMS = 6;
/** A float that goes into a calculation shows this many more digits than the result does. */
const OPERAND_EXTRA_DIGITS = 2;

/** A value of one of these roles is that of a part which is shown by the values inside it. */
const PART_ROLES: Site['role'][] = ['operand', 'option', 'clause'];

function partWithText(value: Value, text: string): FormPart {
  const isShortened =
    text !== value.text &&
    !text.includes('…') &&
    !(value.kind === Kind.float && Number(text) === value.number);
  return { text, isRounded: isShortened || value.objectKind === ObjectKind.roundedInteger };
}

/** A result is written in full, unless it is a number that is not an integer. */
export function resultPart(value: Value): FormPart {
  const isInFull = Number.isNaN(value.number) || isInteger(value);
  return partWithText(value, isInFull ? value.text : sentenceText(value));
}

/** An operand is written in full if it is an integer that fits on a line or two. */
function operandPart(value: Value, extraDigits: number): FormPart {
  const isInFull = isInteger(value) && value.text.length <= LONGEST_INTEGER;
  return partWithText(value, isInFull ? value.text : sentenceText(value, extraDigits));
}

/** Whether a value would mean something else, or look odd, between the text before and after it. */
function isAmbiguousBetween(
  { notation }: Run,
  text: string,
  before: string,
  after: string,
): boolean {
  const isBoundAfter = notation.tightOperators.some((sign) => after.trimStart().startsWith(sign));
  const isFraction = /^-?\d+\/\d+$/.test(text);
  if (isFraction && (/[*/%]\s*$/.test(before) || /^\s*[*/%.]/.test(after))) return true;
  return text.startsWith('-') && (isBoundAfter || /[-+*/%~]\s*$/.test(before));
}

function entriesInside(run: Run, end: number, span: Span): number[] {
  const entries: number[] = [];
  const first = startOf(run.dataflow, end);
  for (let entry = end - 1; entry >= first; entry -= 1) {
    const site = siteOf(run, entry);
    const isValue = tagAt(run.dataflow, entry) < Tag.guard && !PART_ROLES.includes(site.role);
    if (isValue && !site.isHidden && site.line > 0 && isInside(site.span, span))
      entries.push(entry);
  }
  return entries;
}

function isTableRead({ dataflow, tableOf }: Run, entry: number): boolean {
  const tag = tagAt(dataflow, entry);
  return (tag === Tag.read || tag === Tag.range) && tableOf[dataflow.containers[entry]] >= 0;
}

/** An entry's value, in brackets if it needs them. A collection that is in no cell keeps its name. */
function valuePart(context: FormContext, entry: number): FormPart | undefined {
  const { run, span, extraDigits } = context;
  const value = valueAt(run, entry);
  const read = isTableRead(run, entry) ? entry : undefined;
  if (value.objectKind === ObjectKind.collection && read === undefined) return undefined;
  const part = operandPart(value, extraDigits);
  const [from, to] = siteOf(run, entry).span;
  const before = context.before + run.code.slice(span[0], from);
  const after = run.code.slice(to, span[1]) + context.after;
  const needsBrackets = isAmbiguousBetween(run, part.text, before, after);
  return { ...part, text: needsBrackets ? `(${part.text})` : part.text, read };
}

/** An item with its indices put in, if it is taken straight from a list or a text, or from a row of one. */
function itemPart(run: Run, entry: number): FormPart | undefined {
  const { name } = siteOf(run, entry);
  const key = run.dataflow.keys[entry];
  const row = rowPositionOf(run, entry);
  if (row !== NONE) return { text: `${name}[${row}][${key}]` };
  return isByPosition(run, entry) ? { text: `${name}[${key}]` } : undefined;
}

/** The values in a short range, as a list. */
function itemsOfRange(run: Run, entry: number): string | undefined {
  const { containers, keys, values } = run.dataflow;
  if (values[entry] - keys[entry] > MOST_RANGE_ITEMS) return undefined;
  const { original } = run.containers[containers[entry]];
  const items = range(keys[entry], values[entry] - 1).map((key) => {
    const content = contentAt(run, original, key, entry);
    return content && sentenceText(valueOf(run, content.kind, content.value));
  });
  return items.includes(undefined) ? undefined : `[${items.join(', ')}]`;
}

/** What replaces the source of an entry, or `undefined` if that source stays as it is written. */
function partOf(context: FormContext, entry: number): FormPart | undefined {
  const { run, entries, known } = context;
  const site = siteOf(run, entry);
  const { role } = site;
  const isKnown = entry <= known;
  const isCell = isTableRead(run, entry);
  if (role === 'choice' || role === 'element') return undefined;
  const isLinkedCall = role === 'call' && tagAt(run.dataflow, entry) === Tag.link;
  const call = isLinkedCall && !isKnown ? linkedCallOf(run, entry) : undefined;
  if (call) return { text: callName(run, call) };
  if (context.namesInputs && !isCell) return itemPart(run, entry);
  if (role === 'range') {
    // A range of rows is read as one range for each row, and no one of them can name it.
    const hasRows = entries.some((other) => other !== entry && siteOf(run, other) === site);
    if (!isCell || hasRows) return undefined;
    return { text: (isKnown && itemsOfRange(run, entry)) || nameAt(run, entry), read: entry };
  }
  const isShortRangeOfIt = (other: number) =>
    siteOf(run, other).aggregate === run.dataflow.sites[entry] &&
    tagAt(run.dataflow, other) === Tag.range &&
    isTableRead(run, other) &&
    itemsOfRange(run, other) !== undefined;
  // A `min` or a `sum` of one short range shows that range's values.
  if (role === 'aggregate' && entries.filter(isShortRangeOfIt).length === 1) return undefined;
  if (isKnown) return valuePart(context, entry);
  // What a variable or a call brings from the table is held back until it has been read.
  if (role === 'aggregate' || tagAt(run.dataflow, entry) === Tag.link) return undefined;
  if (!isCell) return valuePart(context, entry);
  // A call keeps its own name, as the cell that it stands for may never be stored.
  const isPlainCall = role === 'call' && !run.containers[run.dataflow.containers[entry]].isCache;
  return { text: isPlainCall ? callText(run, entry) : nameAt(run, entry), read: entry };
}

/** Blanks out all of each conditional expression but the branch that was taken. */
function branchesNotTaken({ run, entries, span: formSpan }: FormContext): Replacement[] {
  const blanks: Replacement[] = [];
  for (const { role, span, branches } of run.sites) {
    if (role !== 'conditional' || !isInside(span, formSpan)) continue;
    const taken = branches.find((branch) =>
      entries.some((entry) => isInside(siteOf(run, entry).span, branch)),
    );
    if (!taken) continue;
    if (span[0] < taken[0]) blanks.push({ span: [span[0], taken[0]], part: { text: '' } });
    if (taken[1] < span[1]) blanks.push({ span: [taken[1], span[1]], part: { text: '' } });
  }
  return blanks;
}

/** The replacements from left to right. Of two that start together, the longer is first. */
function replacementsOf(context: FormContext): Replacement[] {
  const replacements: Replacement[] = [];
  for (const entry of context.entries) {
    const part = partOf(context, entry);
    if (part) replacements.push({ span: siteOf(context.run, entry).span, part });
  }
  if (context.known >= 0 || context.namesInputs) replacements.push(...branchesNotTaken(context));
  return replacements.sort(
    (first, second) => first.span[0] - second.span[0] || second.span[1] - first.span[1],
  );
}

/**
 * The spans of the options that won. Of nested choices the inner winner counts, unless its choice is
 * only a part of the outer option.
 */
function chosenSpans({ run, entries }: FormContext): Span[] {
  const { dataflow, sites } = run;
  const winningPositions = new Map(
    entries
      .filter((entry) => siteOf(run, entry).role === 'choice')
      .map((entry) => [dataflow.sites[entry], dataflow.keys[entry]]),
  );
  const winners = sites.filter(
    ({ role, options }) =>
      role === 'option' &&
      options.every(([choice, position]) => winningPositions.get(choice) === position),
  );
  const choiceOf = ({ options }: Site) => sites[options[options.length - 1][0]];
  const isWholeOf = (inner: Site, outer: Site) =>
    inner !== outer && `${choiceOf(inner).span}` === `${outer.span}`;
  const undivided = winners.filter((site) => !winners.some((inner) => isWholeOf(inner, site)));
  return undivided
    .filter((site) => !undivided.some((outer) => outer !== site && isInside(site.span, outer.span)))
    .map(({ span }) => span);
}

/** Cuts the source into parts at the replacements, and at the edges of the chosen options. */
function applyReplacements(
  { run, span }: FormContext,
  replacements: Replacement[],
  chosen: Span[],
): FormPart[] {
  const parts: FormPart[] = [];
  let at = span[0];
  function add(part: FormPart, to: number): void {
    parts.push({ ...part, isChosen: chosen.some((option) => isInside([at, to], option)) });
    at = to;
  }
  function copyUpTo(to: number): void {
    const cuts = chosen
      .flat()
      .filter((cut) => cut > at && cut < to)
      .sort((first, second) => first - second);
    for (const cut of [...cuts, to])
      if (cut > at) add({ text: oneLine(run.code.slice(at, cut)) }, cut);
  }
  for (const {
    span: [from, to],
    part,
  } of replacements) {
    if (from < at) continue;
    copyUpTo(from);
    add(part, to);
  }
  copyUpTo(span[1]);
  return parts;
}

/** One form of the statement that has the entry `end` as its end. */
export function formOf(run: Run, end: number, options: FormOptions): FormPart[] {
  const {
    span,
    known,
    marksChosen = false,
    namesInputs = false,
    before = '',
    after = '',
  } = options;
  const entries = entriesInside(run, end, span);
  const isOneValue = entries.some((entry) => isInside(span, siteOf(run, entry).span));
  const extraDigits = isOneValue ? 0 : OPERAND_EXTRA_DIGITS;
  const context = { run, entries, extraDigits, span, known, namesInputs, before, after };
  return applyReplacements(
    context,
    replacementsOf(context),
    marksChosen ? chosenSpans(context) : [],
  );
}
