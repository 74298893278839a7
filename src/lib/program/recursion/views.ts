/** Chooses what a run shows: a table, or the calls of a recursion in one of its three views. */
import { InputError, quote } from '../../base/input-error';
import { listed } from '../../base/numbers';
import type { RunRequest } from '../../trace/program-run';
import type { Timeline } from '../../trace/timeline';
import { traceLikeliest } from '../graph/likeliest';
import { frameAt, type ProgramFrame } from '../layout/frames';
import { timelineOf } from '../layout/timeline';
import { traceTable, type ProgramTrace } from '../layout/trace';
import { readLog } from '../log/read-log';
import { NONE } from '../replay/data/dataflow';
import { replayLog, type Run } from '../replay/run';
import { USUAL_NAMES } from '../replay/tables/tracking';
import type { PausableTask } from '../tasks';
import { derivedRunOf } from './as-table';
import { bracketStretchesOf } from './brackets';
import { callFrameAt, traceCalls, type CallFrame, type CallTrace } from './call-trace';
import { callTimelineOf, stepInTable, type FilledTable } from './moments';
import { resultOfCall } from './names';
import { memoTreeOf, plainTotalOf, readRecursions, type Recursion } from './recursion';

export const VIEWS = ['plain', 'memo', 'table'] as const;
export type View = (typeof VIEWS)[number];

/** A table is derived at one go, so only for a recursion that makes this many calls with a memo. */
export const MOST_DERIVED_CALLS = 200_000;

export interface RunWithCalls {
  run: Run;
  recursions: Recursion[];
}

/** As a `ProgramTrace`, it is the table on stage, or the program's own while a call tree is. */
export interface LabTrace extends ProgramTrace {
  /** The run as it was. `run` differs from it where the table is a derived one. */
  source: RunWithCalls;
  /** The recursion that the switch of views is about, and the view that is on. */
  shown?: { recursion: Recursion; view: View };
  /** One of these two is set with `shown`. */
  callTrace?: CallTrace;
  filledTable?: FilledTable;
}

export type LabFrame = ProgramFrame | CallFrame;

/** Throws an `InputError` if the data is not the log of a run. */
export function* readRunWithCalls(data: unknown, request: RunRequest): PausableTask<RunWithCalls> {
  const log = readLog(data, request.language);
  const run = yield* replayLog(log, request);
  return { run, recursions: yield* readRecursions(log, run, request) };
}

/** Why a recursion cannot be shown in a view, if it cannot. */
export function hindranceTo(recursion: Recursion, view: View) {
  const { isMemoised, obstacle, table, calls } = recursion;
  if (view === (isMemoised ? 'memo' : 'plain')) return undefined;
  if (view === 'table' && table !== NONE) return undefined;
  if (obstacle) return 'obstacle';
  if (view === 'plain') return plainTotalOf(recursion) === undefined ? 'too-many' : undefined;
  if (view === 'memo') return undefined;
  if (isMemoised || calls.results.every((record) => record === NONE)) return 'no-values';
  return memoTreeOf(recursion).calls.length > MOST_DERIVED_CALLS ? 'too-many' : undefined;
}

/** The table that a recursion fills: the program's own, or the one that a memo would be. */
export function tableOfRecursion(recursion: Recursion): FilledTable {
  const { run, table, name } = recursion;
  if (table !== NONE) return { trace: traceTable(run, run.tables[table].label), recursion };
  const derived = derivedRunOf(recursion);
  const cache = derived.run.tables.find(({ names }) => names[0] === name);
  // If replay takes the cache for no table, another of the program's must not stand in for it.
  const shownRun = cache ? derived.run : { ...derived.run, tables: [] };
  return { trace: traceTable(shownRun, cache?.label ?? ''), recursion, origins: derived.origins };
}

/** The recursion that `wanted` names, unless it is the name of a table. */
function namedRecursion({ run, recursions }: RunWithCalls, wanted: string) {
  const name = wanted.trim();
  if (run.tables.some(({ label, names }) => label === name || names.includes(name)))
    return undefined;
  const named = recursions.find(({ label }) => label === name);
  if (named || run.tables.length > 0 || recursions.length === 0) return named;
  if (!name) return recursions[0];
  const labels = listed(recursions.slice(0, 6).map(({ label }) => label));
  throw new InputError(`This program has no table ${quote(name)}. It has the calls of ${labels}.`);
}

/**
 * A list that is only filled on the way, as a stack is, may pass for a table. A recursion comes
 * before it if that works on the input's brackets, or returns the number that is printed.
 */
function leadingRecursion({ run, recursions }: RunWithCalls): Recursion | undefined {
  const isTableMeant =
    run.tables[0]?.names.some((name) => USUAL_NAMES.test(name)) ||
    recursions.some(({ table }) => table === 0);
  if (isTableMeant) return undefined;
  return recursions.find((recursion) => {
    const result = resultOfCall(recursion, recursion.calls.parents.lastIndexOf(NONE));
    const isPrinted = result && !Number.isNaN(result.number) && result.text === run.output.trim();
    return recursion.table === NONE && (isPrinted || bracketStretchesOf(recursion).stretches);
  });
}

/** Without a view, a recursion that fills a table shows that, and any other its calls as they ran. */
export function traceRun(
  source: RunWithCalls,
  wanted: string,
  wantedView: View | 'auto',
): LabTrace {
  const { run, recursions } = source;
  let recursion = wanted ? namedRecursion(source, wanted) : leadingRecursion(source);
  const ownTable = traceLikeliest(
    run,
    recursion ? (run.tables[recursion.table]?.label ?? '') : wanted,
  );
  const fillsOwnTable = ({ table }: Recursion) => table === ownTable.grid?.table;
  const isTreeWanted = wantedView === 'plain' || wantedView === 'memo';
  recursion ??= recursions.find(fillsOwnTable);
  if (!wanted && (isTreeWanted || !ownTable.grid)) recursion ??= recursions.at(0);
  if (!recursion) return { ...ownTable, source };

  const viewAsRun = recursion.isMemoised ? 'memo' : 'plain';
  let view: View = fillsOwnTable(recursion) ? 'table' : viewAsRun;
  if (wantedView !== 'auto') view = hindranceTo(recursion, wantedView) ? viewAsRun : wantedView;
  const shown = { recursion, view };
  if (view !== 'table')
    return { ...ownTable, source, shown, callTrace: traceCalls(recursion, view) };
  const filledTable = fillsOwnTable(recursion)
    ? { trace: ownTable, recursion }
    : tableOfRecursion(recursion);
  return { ...filledTable.trace, source, shown, filledTable };
}

export const labFrameAt = (trace: LabTrace, step: number): LabFrame =>
  trace.callTrace ? callFrameAt(trace.callTrace, step) : frameAt(trace, step);

export function labTimelineOf(trace: LabTrace): Timeline {
  const { callTrace, filledTable } = trace;
  if (callTrace) return callTimelineOf(callTrace);
  const timeline = timelineOf(trace);
  if (!filledTable) return timeline;
  return { ...timeline, stepOf: (name) => timeline.stepOf(name) ?? stepInTable(filledTable, name) };
}

/** The names of the functions to run with a memo, if the run was too long and a memo is safe. */
export function memoToOffer(recursion: Recursion): string | undefined {
  const { run, isMemoised, isTooLong, obstacle, functions, tree } = recursion;
  if (!isTooLong || isMemoised || obstacle || tree.repeatCounts.at(-1) === 0) return undefined;
  const names = functions.map((site) => run.sites[site].name);
  // A request names functions, so no other may have one of these names.
  const namesakes = run.sites.filter(({ role, name }) => role === 'enter' && names.includes(name));
  return namesakes.length === names.length ? names.join(',') : undefined;
}
