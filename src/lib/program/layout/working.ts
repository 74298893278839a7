/** The reader's own line with its values put in. */
import { Kind, ObjectKind, type Site } from '../log/contract';
import { Flag, hasFlag, startOf, Tag, tagAt } from '../replay/dataflow';
import { callText, nameAt, tidy } from './names';
import type { Run } from '../replay/run';
import {
  isInteger,
  inSentence,
  valueAt,
  valueOf,
  wholeValueAt,
  type Value,
} from '../replay/values';

export interface Term {
  text: string;
  /** The entry of the cell or range that it stands for. */
  read?: number;
  /** It is part of what a `min` or `max` chose. */
  isChosen?: boolean;
  isRounded?: boolean;
}

/** The line with cells named, then with their values, then its result; less any form that repeats. */
export interface Working {
  /** What is assigned to, or the word that starts the line, such as "return". */
  lead: string;
  isAssigned: boolean;
  forms: Term[][];
}

const isInside = ([start, end]: Site['span'], [from, to]: Site['span']) =>
  start >= from && end <= to;

const LONGEST_INTEGER = 60;

/** A result has every digit, and so has any other integer that fits on a line or two. */
function termFor(value: Value, more: number, isResult = false): Term {
  const isWhole = isResult
    ? Number.isNaN(value.number) || isInteger(value)
    : isInteger(value) && value.text.length <= LONGEST_INTEGER;
  const text = isWhole ? value.text : inSentence(value, more);
  return {
    text,
    isRounded:
      (text !== value.text && !text.includes('…')) ||
      value.objectKind === ObjectKind.roundedInteger,
  };
}

/** Whether a value would mean something else, or look odd, between the text before and after it. */
function isAmbiguousBetween(
  { notation }: Run,
  text: string,
  before: string,
  after: string,
): boolean {
  const isBoundAfter = notation.tightOperators.some((sign) => after.trimStart().startsWith(sign));
  if (/^-?\d+\/\d+$/.test(text) && (/[*/%]\s*$/.test(before) || /^\s*[*/%.]/.test(after)))
    return true;
  return text.startsWith('-') && (isBoundAfter || /[-+*/%~]\s*$/.test(before));
}

/** The parts of each conditional expression that lie around the branch that was taken, to be left out. */
function branchesNotTaken(sites: Site[], met: Site[], within: Site['span']) {
  const conditionals = sites.filter(
    ({ role, span }) => role === 'conditional' && isInside(span, within),
  );
  return conditionals.flatMap(({ span: whole, branches }) => {
    const taken = branches.find((branch) => met.some((site) => isInside(site.span, branch)));
    const around: Site['span'][] = taken
      ? [
          [whole[0], taken[0]],
          [taken[1], whole[1]],
        ]
      : [];
    return around.filter(([from, to]) => from < to).map((span) => ({ span, term: { text: '' } }));
  });
}

/** `Infinity` for `known` shows every value; a smaller one keeps back the cells read after that entry. */
function formOf(
  run: Run,
  end: number,
  span: Site['span'],
  known: number,
  isMarked: boolean,
  around = { before: '', after: '' },
): Term[] {
  const { dataflow, sites, code } = run;
  const siteAt = (entry: number) => sites[dataflow.sites[entry]];
  const entries = Array.from(
    { length: end - startOf(dataflow, end) },
    (_, back) => end - 1 - back,
  ).filter(
    (entry) =>
      tagAt(dataflow, entry) < Tag.guard &&
      !siteAt(entry).isHidden &&
      siteAt(entry).line > 0 &&
      isInside(siteAt(entry).span, span),
  );
  const picks = new Map(
    entries
      .filter((entry) => siteAt(entry).role === 'choice')
      .map((entry) => [dataflow.sites[entry], dataflow.keys[entry]]),
  );
  const isCell = (entry: number) =>
    [Tag.read, Tag.range].includes(tagAt(dataflow, entry) as 1) &&
    run.tableOf[dataflow.containers[entry]] >= 0;

  const isSum = !entries.some((entry) => isInside(span, siteAt(entry).span));

  function termOf(entry: number): Term | undefined {
    const { role } = siteAt(entry);
    if (role === 'choice' || role === 'element' || (role === 'aggregate' && entry > known))
      return undefined;
    // A call keeps its own name, as the cell that it stands for may never be stored.
    if (
      isCell(entry) &&
      role === 'call' &&
      entry > known &&
      !run.containers[dataflow.containers[entry]].isCache
    )
      return { text: callText(run, entry), read: entry };
    // A table of rows is read as one range for each.
    if (role === 'range' && entries.some((one) => one !== entry && siteAt(one) === siteAt(entry)))
      return undefined;
    if (isCell(entry) && (entry > known || role === 'range'))
      return { text: nameAt(run, entry), read: entry };
    // What a variable or a call brings from the table is not known before it is read.
    if (role === 'range' || (tagAt(dataflow, entry) === Tag.link && entry > known))
      return undefined;
    const value = valueAt(run, entry);
    const isContainer = value.objectKind === ObjectKind.collection;
    const read = isCell(entry) ? entry : undefined;
    if (isContainer && read === undefined) return undefined;
    const term = termFor(value, isSum ? 2 : 0);
    const [from, to] = siteAt(entry).span;
    const before = around.before + code.slice(span[0], from);
    const after = code.slice(to, span[1]) + around.after;
    return {
      ...term,
      text: isAmbiguousBetween(run, term.text, before, after) ? `(${term.text})` : term.text,
      read,
    };
  }

  const swaps = entries
    .flatMap((entry) => {
      const term = termOf(entry);
      return term ? [{ span: siteAt(entry).span, term }] : [];
    })
    .concat(known < 0 ? [] : branchesNotTaken(sites, entries.map(siteAt), span))
    .sort((one, other) => one.span[0] - other.span[0] || other.span[1] - one.span[1]);
  const chosen = isMarked
    ? sites
        .filter(
          ({ role, options }) =>
            role === 'option' && options.every(([pick, place]) => picks.get(pick) === place),
        )
        .filter(
          (site, _, all) => !all.some((other) => other !== site && isInside(other.span, site.span)),
        )
    : [];
  const terms: Term[] = [];
  let at = span[0];
  const add = (term: Term, to: number) => {
    terms.push({ ...term, isChosen: chosen.some((site) => isInside([at, to], site.span)) });
    at = to;
  };
  function copyUpTo(to: number) {
    const cuts = chosen
      .flatMap((site) => site.span)
      .filter((cut) => cut > at && cut < to)
      .sort((a, b) => a - b);
    for (const cut of [...cuts, to]) if (cut > at) add({ text: tidy(code.slice(at, cut)) }, cut);
  }
  for (const swap of swaps) {
    if (swap.span[0] < at) continue;
    copyUpTo(swap.span[0]);
    add(swap.term, swap.span[1]);
  }
  copyUpTo(span[1]);
  return terms;
}

const textOf = (terms: Term[]) => terms.map(({ text }) => text).join('');
const LEADS: Partial<Record<Site['role'], string>> = { test: 'if', return: 'return' };
/** The statements that are one read and nothing else. */
const ONE_READ_ROLES: Site['role'][] = ['each', 'cache-hit', 'enter', 'row', 'call', 'read'];

/** The line as it is written, and then what the cell holds. */
function indirectWorking(run: Run, end: number, known: number): Working {
  const { line } = run.sites[run.dataflow.sites[end]];
  const forms: Term[][] = [[{ text: tidy(run.source.split('\n')[line - 1]?.trim() ?? '') }]];
  if (known >= end)
    forms.push([{ text: `${nameAt(run, end)} = ` }, termFor(wholeValueAt(run, end), 0, true)]);
  return { lead: '', isAssigned: false, forms };
}

/**
 * A statement, as far as it is known. `known` is the last entry whose value may show, and the
 * statement's own shows the result. Below its first entry, only the cells' names show.
 */
export function workingOf(run: Run, end: number, known: number): Working {
  const { dataflow, sites } = run;
  const site = sites[dataflow.sites[end]];
  const isWrite =
    tagAt(dataflow, end) === Tag.write && !run.containers[dataflow.containers[end]].isScratch;
  const first = startOf(dataflow, end);
  if (ONE_READ_ROLES.includes(site.role) && !isWrite)
    return {
      lead: tagAt(dataflow, first) === Tag.read ? nameAt(run, first) : '',
      isAssigned: tagAt(dataflow, first) === Tag.read,
      forms: [[{ text: inSentence(valueAt(run, first)), read: first }]],
    };
  if (isWrite && hasFlag(dataflow, end, Flag.indirect)) return indirectWorking(run, end, known);

  const old = site.operator ? sites[site.oldValue] : undefined;
  function form(upTo: number, isMarked = false): Term[] {
    if (!old) return formOf(run, end, site.span, upTo, isMarked);
    const { operator, needsBrackets } = site;
    const own = formOf(run, end, old.span, upTo, false, { before: '', after: operator });
    const value = formOf(run, end, site.span, upTo, isMarked, {
      before: needsBrackets ? '' : operator,
      after: '',
    });
    const whole = needsBrackets ? [{ text: '(' }, ...value, { text: ')' }] : value;
    return [...own, { text: ` ${operator} ` }, ...whole];
  }
  const isDone = known >= end;
  const isTest = site.role === 'test';
  const hasResult =
    isDone &&
    site.role !== 'print' &&
    site.role !== 'change' &&
    !(isTest && dataflow.values[end] < 0);
  const result = isTest ? valueOf(run, Kind.boolean, dataflow.values[end]) : wholeValueAt(run, end);
  const forms = [
    form(-1),
    ...(known >= first ? [form(known, isDone)] : []),
    ...(hasResult ? [[termFor(result, 0, true)]] : []),
  ];
  const lead = isWrite
    ? nameAt(run, end)
    : site.role === 'assign'
      ? site.label || site.name
      : (LEADS[site.role] ?? '');
  return {
    lead,
    isAssigned: isWrite || site.role === 'assign',
    forms: forms.filter((one, at) => at === 0 || textOf(one) !== textOf(forms[at - 1])),
  };
}

/** What joins a form to the one before. */
export function signBefore({ isAssigned, forms }: Working, row: number): string {
  const isRounded = forms
    .slice(Math.max(0, row - 1), row + 1)
    .flat()
    .some((term) => term.isRounded);
  return !isAssigned ? '→' : isRounded ? '≈' : '=';
}

/** What stands before the first form. */
export const leadOf = ({ lead, isAssigned }: Working) =>
  isAssigned ? `${lead} = ` : lead && `${lead} `;

export const workingText = (working: Working) =>
  working.forms
    .map(
      (terms, row) => (row > 0 ? ` ${signBefore(working, row)} ` : leadOf(working)) + textOf(terms),
    )
    .join('');
