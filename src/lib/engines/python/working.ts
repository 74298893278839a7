/** The reader's own line with its values put in. */
import { Kind, kindAt, startOf, Tag, tagAt } from './ledger';
import type { Site } from './reply';
import type { Run } from './run';
import { cellName, spoken, valueAt, valueOf } from './values';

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

const LONGEST_TEXT = 200;
const tidy = (text: string) =>
  text
    .replace(/ *(#.*)?\\?\n\s*/g, '\n')
    .replace(/(?<=[([])\n|,?\n(?=[)\]])/g, '')
    .replaceAll('\n', ' ')
    .slice(0, LONGEST_TEXT);
const isInside = ([start, end]: Site['span'], [from, to]: Site['span']) =>
  start >= from && end <= to;

export function nameAt(run: Run, entry: number): string {
  const { strips, keys, sites, values } = run.ledger;
  const slice =
    tagAt(run.ledger, entry) === Tag.range ? `${keys[entry]}:${values[entry]}` : undefined;
  return cellName(run, strips[entry], keys[entry], sites[entry], slice);
}

/** Of each `a if test else b`, what lies around the branch that was taken, to be left out. */
function roadsNotTaken(sites: Site[], met: Site[], within: Site['span']) {
  return sites.flatMap(({ role, span: whole }, at) => {
    const branches =
      role === 'either' && isInside(whole, within) ? sites.slice(at + 1, at + 3) : [];
    const taken = branches.find(({ span }) => met.some((site) => isInside(site.span, span)))?.span;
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
): Term[] {
  const { ledger, sites, source } = run;
  const siteAt = (entry: number) => sites[ledger.sites[entry]];
  const entries = Array.from(
    { length: end - startOf(ledger, end) },
    (_, back) => end - 1 - back,
  ).filter(
    (entry) =>
      tagAt(ledger, entry) < Tag.guard &&
      !siteAt(entry).hidden &&
      isInside(siteAt(entry).span, span),
  );
  const picks = new Map(
    entries
      .filter((entry) => siteAt(entry).role === 'pick')
      .map((entry) => [ledger.sites[entry], ledger.keys[entry]]),
  );
  const isCell = (entry: number) =>
    [Tag.read, Tag.range].includes(tagAt(ledger, entry) as 1) &&
    run.tableOf[ledger.strips[entry]] >= 0;

  const isSum = !entries.some((entry) => isInside(span, siteAt(entry).span));

  function termOf(entry: number): Term | undefined {
    const { role } = siteAt(entry);
    if (role === 'pick' || role === 'item' || (role === 'gather' && entry > known))
      return undefined;
    if (isCell(entry) && (entry > known || role === 'range'))
      return { text: nameAt(run, entry), read: entry };
    // What a variable or a call brings from the table is not known before it is read.
    if (role === 'range' || (tagAt(ledger, entry) === Tag.link && entry > known)) return undefined;
    const value = valueAt(run, entry);
    const isContainer = kindAt(ledger, entry) === Kind.object && /^[[{<]/.test(value.text);
    const text = spoken(value, isSum ? 2 : 0);
    const before = source.slice(span[0], siteAt(entry).span[0]).trimEnd();
    const needsBrackets =
      /^-|\//.test(text) &&
      (/[-+*/%]$/.test(before) || text.includes('/')) &&
      /[*/%-]/.test(source.slice(...span));
    const read = isCell(entry) ? entry : undefined;
    return isContainer && !read
      ? undefined
      : {
          text: needsBrackets && text !== spoken(valueAt(run, end)) ? `(${text})` : text,
          read,
          isRounded: text !== value.text,
        };
  }

  const swaps = entries
    .flatMap((entry) => {
      const term = termOf(entry);
      return term ? [{ span: siteAt(entry).span, term }] : [];
    })
    .concat(known < 0 ? [] : roadsNotTaken(sites, entries.map(siteAt), span))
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
    for (const cut of [...cuts, to]) if (cut > at) add({ text: tidy(source.slice(at, cut)) }, cut);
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

/**
 * A statement, as far as it is known. `known` is the last entry whose value may show, and the
 * statement's own shows the result. Below its first entry, only the cells' names show.
 */
export function workingOf(run: Run, end: number, known: number): Working {
  const { ledger, sites } = run;
  const site = sites[ledger.sites[end]];
  const isWrite = tagAt(ledger, end) === Tag.write && !run.strips[ledger.strips[end]].isScratch;
  const first = startOf(ledger, end);
  if (site.role === 'each' || site.role === 'hit' || site.role === 'enter')
    return {
      lead: first < end ? nameAt(run, first) : '',
      isAssigned: true,
      forms: [[{ text: spoken(valueAt(run, first)), read: first }]],
    };

  const old =
    site.operator && site.operator !== 'append' ? sites[ledger.sites[end] + 1] : undefined;
  function form(upTo: number, isMarked = false): Term[] {
    const value = formOf(run, end, site.span, upTo, isMarked);
    if (!old) return value;
    const isLoose = site.operator !== '+' ? /[-+*/%|&^<>]|\bif\b/ : /[|&^<>]|\bif\b/;
    const bare = textOf(value).replace(/\[[^[\]]*\]|\([^()]*\)/g, '');
    const whole = isLoose.test(bare) ? [{ text: '(' }, ...value, { text: ')' }] : value;
    return [...formOf(run, end, old.span, upTo, false), { text: ` ${site.operator} ` }, ...whole];
  }
  const isDone = known >= end;
  const isTest = site.role === 'test';
  const hasResult = isDone && site.role !== 'use' && !(isTest && ledger.values[end] < 0);
  const result = isTest ? valueOf(run, Kind.boolean, ledger.values[end]) : valueAt(run, end);
  const forms = [
    form(-1),
    ...(known >= first ? [form(known, isDone)] : []),
    ...(hasResult ? [[{ text: spoken(result), isRounded: spoken(result) !== result.text }]] : []),
  ];
  const lead = isWrite
    ? nameAt(run, end)
    : site.role === 'assign'
      ? site.name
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
