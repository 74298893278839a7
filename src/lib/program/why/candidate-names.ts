/** What a candidate is called: by a comment, or by the turn of the loop that it came up in. */
import { range } from '../../base/numbers';
import { shortened } from '../../base/text';
import type { Candidate } from '../decisions/candidate';
import { bareText, indexTextsOf, isByPosition, siteOf } from '../decisions/statement';
import { cellDepthOf, isLoopSite, isTurnStart, turnBefore } from '../decisions/turn';
import { placeAt } from '../layout/grid';
import type { ProgramTrace } from '../layout/trace';
import { isInside, type Site } from '../log/site';
import { NONE, startOf, Tag, tagAt } from '../replay/data/dataflow';
import { visitBefore } from '../replay/data/stretches';
import type { Run } from '../replay/run';
import { valueAt } from '../replay/values';
import { knownOfCell, withBracesFilled, withoutBraces, type Known } from './braces';
import { commentOn, commentOnLine } from './comments';
import { inputsIn, itemText } from './sightings';

const LONGEST_NAME = 70;
const MOST_ENTRIES_SEARCHED = 50_000;
const NAMED_ROLES = ['variable', 'plain-variable', 'assign'];

/** The entries that began the present turns of the loops around a statement, innermost first. */
function turnsAround(run: Run, statement: number, leastDepth: number): number[] {
  const { span } = siteOf(run, statement);
  const turns: number[] = [];
  let depth = Infinity;
  let entriesLeft = MOST_ENTRIES_SEARCHED;
  if (statement >= run.detailsEnd) return turns;
  visitBefore(run, statement, (entry) => {
    const site = siteOf(run, entry);
    if (isTurnStart(run, entry) && site.loopDepth < depth && isInside(span, site.span)) {
      depth = site.loopDepth;
      if (depth >= leastDepth) turns.push(entry);
    }
    entriesLeft -= 1;
    return depth > leastDepth && entriesLeft > 0;
  });
  return turns;
}

/** The names that a write has alone between its brackets. A cache's indices are its parameters. */
function indexNamesOf({ run, grid }: ProgramTrace, write: number): string[] {
  const site = siteOf(run, write);
  if (site.role === 'return') return grid?.axes.map(({ symbol }) => symbol) ?? [];
  const indices = indexTextsOf(run, site);
  return indices.length === grid?.arrangement.axes.length ? indices : [];
}

/** What is known when a candidate is weighed: its cell, its loops' counters and its turn's values. */
function knownOfCandidate(trace: ProgramTrace, { write, statement }: Candidate): Known {
  const { run, grid } = trace;
  const indexNames = indexNamesOf(trace, write);
  const nameOf = (axis: number) => indexNames.at(axis - (grid?.axes.length ?? 0));
  const known = knownOfCell(trace, grid ? placeAt(run, grid, write) : NONE, nameOf);
  return withTurn(run, known, statement, turnBefore(run, write).statements, indexNames);
}

/** Adds the counters around a statement, and the values in it and in those `before` it in its turn. */
function withTurn(
  run: Run,
  known: Known,
  statement: number,
  before: number[],
  indexNames: string[],
) {
  const turns = turnsAround(run, statement, 1);
  for (const turn of turns)
    if (!known.has(siteOf(run, turn).name))
      known.set(siteOf(run, turn).name, itemText(valueAt(run, turn)));

  const isInTurn = (end: number) => end > (turns[0] ?? NONE) && end < statement;
  const statements = [...before.filter(isInTurn), statement];
  for (const entry of statements.flatMap((end) => range(startOf(run.dataflow, end), end))) {
    const { role, name, span } = siteOf(run, entry);
    const tag = tagAt(run.dataflow, entry);
    const written = role === 'read' ? bareText(run, span) : NAMED_ROLES.includes(role) && name;
    if (written && tag !== Tag.guard && tag !== Tag.exit && !indexNames.includes(written))
      known.set(written, itemText(valueAt(run, entry)));
  }
  return known;
}

/** A sentence quotes the whole name, so a text inside it has no quotation marks. */
const filled = (trace: ProgramTrace, comment: string, known: Known) =>
  shortened(withBracesFilled(trace, comment, known).replace(/[“”]/g, ''), LONGEST_NAME);

const filledName = (trace: ProgramTrace, comment: string | undefined, candidate: Candidate) =>
  comment?.includes('{') ? filled(trace, comment, knownOfCandidate(trace, candidate)) : comment;

/** What a comment calls the one write that a test kept from running. `counter` tells its turns apart. */
export function commentedSkip(trace: ProgramTrace, test: number, counter?: string) {
  const { run } = trace;
  const { sites, values } = run.dataflow;
  const stopped = run.sites.flatMap(({ role, conditions }, site) =>
    role === 'write' &&
    conditions.some(([one, outcome]) => one === sites[test] && outcome !== values[test])
      ? site
      : [],
  );
  const comment = stopped.length === 1 ? commentOnLine(run, stopped[0]) : undefined;
  if (!comment) return undefined;
  const known = withTurn(run, new Map(), test, [], []);
  if (comment.includes('{')) return filled(trace, comment, known);
  return counter ? `${counter}: ${comment}` : comment;
}

/** What a comment calls a candidate. */
export const commentedName = (trace: ProgramTrace, candidate: Candidate) =>
  filledName(trace, commentOn(trace.run, candidate), candidate);

/** What a comment calls the line that a candidate is on, if it does not name the candidate itself. */
export const commentedLine = (trace: ProgramTrace, candidate: Candidate) =>
  filledName(trace, commentOnLine(trace.run, candidate.source.site), candidate);

/** What a comment calls a candidate, with nothing put in. */
export function generalNameOf({ run }: ProgramTrace, candidate: Candidate): string | undefined {
  const comment = commentOn(run, candidate);
  return comment && withoutBraces(comment);
}

function counterAt(run: Run, turn: number): string | undefined {
  const { name } = siteOf(run, turn);
  return name ? `${name} = ${itemText(valueAt(run, turn))}` : undefined;
}

/** The counter of the innermost loop around a statement, if that loop is at least this deep. */
export function counterAround(run: Run, statement: number, leastDepth: number) {
  const [turn] = turnsAround(run, statement, leastDepth);
  return turn === undefined ? undefined : counterAt(run, turn);
}

/** The one item that a turn's counter picks for an index or an argument, as `i` does in `dp[n - coins[i]]`. */
function itemOfTurn(run: Run, { write, statement }: Candidate, turn: number): string | undefined {
  const counter = siteOf(run, turn).name;
  const isPicked = (site: Site) =>
    site.role === 'read' &&
    (site.isHidden || run.sites[site.statement].role === 'argument') &&
    isInside(site.span, siteOf(run, statement).span) &&
    `${indexTextsOf(run, site)}` === counter;
  if (!run.sites.some(isPicked)) return undefined;
  const statements = turnBefore(run, write).statements.filter(
    (end) => end > turn && end <= statement,
  );
  const items = inputsIn(run, statements)
    .filter((entry) => isPicked(siteOf(run, entry)) && isByPosition(run, entry))
    .map(
      (entry) =>
        `${siteOf(run, entry).name}[${run.dataflow.keys[entry]}] = ${itemText(valueAt(run, entry))}`,
    );
  return new Set(items).size === 1 ? items[0] : undefined;
}

/** What tells the turn of the inner loop that a candidate came up in: `j = 2`, or `coins[2] = 5`. */
export function counterOf({ run }: ProgramTrace, candidate: Candidate) {
  const { write, statement, isHeld } = candidate;
  if (isHeld) return undefined;
  const { span } = siteOf(run, statement);
  const leastDepth = cellDepthOf(run, write) + 1;
  const isInInnerLoop = run.sites.some(
    (site) => site.loopDepth >= leastDepth && isLoopSite(site) && isInside(span, site.span),
  );
  const [turn] = isInInnerLoop ? turnsAround(run, statement, leastDepth) : [];
  return turn === undefined
    ? undefined
    : (itemOfTurn(run, candidate, turn) ?? counterAt(run, turn));
}
