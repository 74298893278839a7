/** The reader's comments, as the meaning of a table and the names of its choices. */
import { memoize } from '../../base/memoize';
import { firstIndex } from '../../trace/timeline';
import type { Candidate, Source } from '../decisions/candidate';
import { bareText, lastPartOf, siteOf, valueEntryOf, type Span } from '../decisions/statement';
import { NONE, Tag, tagAt } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { valueAt } from '../replay/values';

interface Line {
  /** Where the line starts in the source. */
  start: number;
  code: string;
  /** Its comment, without the signs that make it one. */
  comment?: string;
  /** Where in the line that comment starts. */
  column?: number;
}

/** A comment such as `dp[i][w]: the most value from the first i items`. */
export interface Definition {
  /** The cell as the comment writes it, the table's name in that, and the names of its indices. */
  cell: string;
  name: string;
  indices: string[];
  text: string;
}

const LONGEST_NAME = 60;
const LONGEST_DEFINITION = 160;
const COMMENT_SIGNS = /^\s*(#+|\/\/+|\/\*+|"{3}|'{3})\s*|\s*(\*+\/|"{3}|'{3})\s*$/g;
const CELL = /([\p{L}_][\p{L}\d_.]*)\s?((?:\[[^\]]+\])+|\([^)]+\))/u;
const LINK =
  /\s*(?::=|[=-]>|[:=：→–—-]+|\s(?:is|be|means|represents|denotes|stores|holds)\b:?|表示|代表|は|는|은)\s*/u;
const DEFINITION = new RegExp(`^(?:\\p{L}+[:,]? ){0,2}${CELL.source}${LINK.source}(.+)$`, 'u');
/** A sentence that ends so goes on in the next line, whatever that looks like. */
const UNFINISHED = /\b(to|into|of|and|in|from|with|for)$/;
/** Code that was commented out, or a note for a tool. */
const NOT_WORDS =
  /^(type|noqa|pylint|pyright|fmt|pragma|todo)\b|^[\w.]+(\[.*\])*\s*[-+*/|]?=[^=]|^[\w.]+\(.*\);?$|^(if|elif|for|while|else|def)\b.*:$/i;

/** Whether the comment beside a line only finishes the sentence that begins beside the line above. */
function endsSentenceOf(above: Line | undefined, { code, comment = '', column }: Line): boolean {
  const isBesideCode = code.trim() !== '' && !!above?.code.trim() && above.column === column;
  return isBesideCode && /[^.。]$/.test(above?.comment ?? '') && /[.。]$/.test(comment);
}

const linesOf = memoize((run: Run): Line[] => {
  const lines: Line[] = [];
  let start = 0;
  for (const code of run.code.split('\n')) {
    lines.push({ start, code });
    start += code.length + 1;
  }
  for (const [from, to] of run.comments) {
    const line = lines[firstIndex(lines.length, (at) => lines[at].start > from) - 1];
    const comment = run.source.slice(from, to).replace(COMMENT_SIGNS, '').replace(/\s+/g, ' ');
    if (/\p{L}/u.test(comment)) line.comment = comment.trim();
    line.column = from - line.start;
  }
  for (const line of lines.filter((one, at) => endsSentenceOf(lines[at - 1], one)))
    line.comment = undefined;
  return lines;
});

/** The line, from 1, that a place in the source is on. */
export function lineOfOffset(run: Run, offset: number): number {
  const lines = linesOf(run);
  return firstIndex(lines.length, (at) => lines[at].start > offset);
}

const isAlone = (line?: Line) => !!line?.comment && line.code.trim() === '';
const withoutFullStop = (text: string) => text.replace(/(?<!\.)[.。:;,]$/, '');

function definitionIn(comment = ''): Definition | undefined {
  const [, name, brackets, text] = comment.match(DEFINITION) ?? [];
  if (!name) return undefined;
  const indices = brackets.split(/[[\](),\s]+/).filter(Boolean);
  const isOfNames = indices.every((index) => /^[\p{L}_][\p{L}\d_]*$/u.test(index));
  // A recurrence, such as `dp[i] = dp[i - 1] + 1`, is no definition.
  const isInWords = !text.includes(name + brackets[0]) && /\p{L}{2}/u.test(text);
  // Nor is an assignment that was commented out, such as `dp[i] = result`. It has no two words in a row.
  const isCode =
    NOT_WORDS.test(comment) && !/\p{L}\S* \p{L}|\P{ASCII}/u.test(text.replace(/, /g, ','));
  const cell = name + brackets;
  return isOfNames && isInWords && !isCode
    ? { cell, name: lastPartOf(name), indices, text }
    : undefined;
}

/** Every definition of a cell. One may run on into the next lines, if it has not ended. */
export const definitionsOf = memoize((run: Run): Definition[] => {
  const lines = linesOf(run);
  return lines.flatMap((line, at) => {
    const definition = definitionIn(line.comment);
    if (!definition) return [];
    let { text } = definition;
    for (const next of isAlone(line) ? lines.slice(at + 1) : []) {
      const { comment = '' } = next;
      const runsOn = isAlone(next) && /^[\p{Ll}{]/u.test(comment) && !/[.。]$/.test(text);
      const isFormula = /^\w+\[|==/.test(comment) && !UNFINISHED.test(text);
      if (!runsOn || isFormula || definitionIn(comment) || NOT_WORDS.test(comment)) break;
      text += ` ${comment}`;
    }
    return text.length > LONGEST_DEFINITION ? [] : [{ ...definition, text: withoutFullStop(text) }];
  });
});

function nameIn(line?: Line): string | undefined {
  const { comment } = line ?? {};
  const isName =
    comment && comment.length <= LONGEST_NAME && !NOT_WORDS.test(comment) && !definitionIn(comment);
  return isName ? withoutFullStop(comment) : undefined;
}

/** A comment that stands alone above a line. The end of a longer comment is no name. */
function nameAbove(lines: Line[], line: number): string | undefined {
  return isAlone(lines[line - 2]) && !isAlone(lines[line - 3])
    ? nameIn(lines[line - 2])
    : undefined;
}

/** The comment of a statement, or else that of the branch which it opens. */
function nameOfStatement(run: Run, site: number): string | undefined {
  const lines = linesOf(run);
  const { span, target, conditions } = run.sites[site];
  const first = lineOfOffset(run, target[1] > 0 ? target[0] : span[0]);
  const last = lineOfOffset(run, span[1]);
  // Comments on several of its lines are about its parts, but for one after an opening bracket.
  const isInParts = lines.slice(first - 1, last).filter(nameIn).length > 1;
  const isOpening = /[([{]\s*$/.test(lines[first - 1].code);
  const beside = nameIn(lines[first - 1]) ?? nameIn(lines[last - 1]);
  const ofOpening = isOpening ? nameIn(lines[first - 1]) : undefined;
  const own = (isInParts ? ofOpening : beside) ?? nameAbove(lines, first);
  if (own || conditions.length === 0) return own;
  const [test, outcome] = conditions[conditions.length - 1];
  const isUnderTest = outcome === 1 && lineOfOffset(run, run.sites[test].span[1]) === first - 1;
  const isUnderElse = /^\W*else\W*$/.test(lines[first - 2]?.code ?? '');
  if (!isUnderTest && !isUnderElse) return undefined;
  return nameIn(lines[first - 2]) ?? nameAbove(lines, first - 1);
}

/** The options of the statement at a site, left to right, without those that only hold others. */
function optionsOf(run: Run, { site, span }: Source): Span[] {
  // The options of the program's own `min` or `max` are its arguments.
  const isArgument = run.sites.some(
    (one) => one.role === 'argument' && `${one.span}` === `${span}`,
  );
  const optionRole = isArgument ? 'argument' : 'option';
  const options = run.sites.filter(
    ({ role, statement }) => role === optionRole && statement === site,
  );
  const holdsAnother = ([from, to]: Span) =>
    options.some(({ span }) => span[0] > from && span[1] < to);
  return options
    .map(({ span }) => span)
    .filter((span) => !holdsAnother(span))
    .sort((left, right) => left[0] - right[0]);
}

/** A sign inside braces, or a comma between two pairs of them, parts no names. */
const BETWEEN_NAMES = /\s*,?\s+(?:or|vs\.?)\s+|\s*(?!(?<=\}),\s*\{)[,;|](?![^{]*\})\s*|\s+\/\s+/;

/** A comment such as `leave it, or take it` has a name for each of two options. */
const partsOfName = (name: string) =>
  /\([^)]*[,|]/.test(name) ? [name] : name.split(BETWEEN_NAMES).filter(Boolean);

/** The comment that names a candidate, with its braces still in it. */
export function commentOn(run: Run, candidate: Candidate): string | undefined {
  const { source, carriedFrom, isHeld } = candidate;
  const ofCarrier = carriedFrom && commentAt(run, carriedFrom, isHeld);
  return ofCarrier ?? commentAt(run, source, isHeld) ?? commentOnStart(run, candidate);
}

/** A variable that still has the constant which it started from goes by the comment of that line. */
function commentOnStart(run: Run, { statement, span }: Candidate): string | undefined {
  const entry = valueEntryOf(run, statement, span);
  if (entry === NONE || tagAt(run.dataflow, entry) !== Tag.value) return undefined;
  const { role, variable } = siteOf(run, entry);
  const { text } = valueAt(run, entry);
  const [start, ...others] = run.sites.filter(
    (site) =>
      site.role === 'assign' &&
      !site.operator &&
      site.variable === variable &&
      bareText(run, site.span) === text,
  );
  const isKnown = role === 'variable' && start && others.length === 0;
  return isKnown ? nameIn(linesOf(run)[start.line - 1]) : undefined;
}

function commentAt(run: Run, { site, span }: Source, isHeld = false): string | undefined {
  if (run.sites[site].line === 0) return undefined;
  const lines = linesOf(run);
  const options = optionsOf(run, { site, span });
  const position = options.findIndex(([from, to]) => from === span[0] && to === span[1]);
  const { target, operator } = run.sites[site];
  const isOwn = (one: Span) => bareText(run, one) === bareText(run, target);
  const lineOf = ([, end]: Span) => lineOfOffset(run, end);
  const isAloneOnLine = options.filter((one) => lineOf(one) === lineOf(span)).length === 1;
  if (position >= 0 && options.length > 1 && isAloneOnLine)
    return nameIn(lines[lineOf(span) - 1]) ?? nameAbove(lines, lineOfOffset(run, span[0]));

  const name = nameOfStatement(run, site);
  const parts = partsOfName(name ?? '');
  if (position >= 0 && parts.length === options.length) return parts[position];
  // `a += b` has two terms, which a comment may name in the same way.
  if (operator && name?.includes(', or ') && parts.length === 2) return parts[isOwn(span) ? 0 : 1];
  const isOnlyNewOption = position < 0 || options.filter((one) => !isOwn(one)).length === 1;
  return isOnlyNewOption && !isOwn(span) && !isHeld ? name : undefined;
}

/** The comment of a line whose candidates have no names of their own, or of its branch. */
export const commentOnLine = (run: Run, site: number) =>
  run.sites[site].line === 0 ? undefined : nameOfStatement(run, site);
