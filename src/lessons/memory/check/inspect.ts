/** Traces a checked program, to set its table beside ours. */
import { fileOf } from '$lib/check/problem';
import type { Inspect } from '$lib/check/tracer';
import type { Report } from '$lib/check/check';
import { readRun, runWithPauses, traceTable, type ProgramTrace, type Run } from '$lib/program';
import { InputError } from '$lib/base/input-error';
import { indexOf } from '../model/recurrence';
import { solveTable } from '../model/solve-table';
import { recognise } from './indexing';
import { isNear, neededFor } from './mistakes';
import { ownTableOf, type OwnTable } from './own-table';
import problem, { isPrinted } from './problem';
import { isPartOf, storesOf } from './stores';

/** The student's own table: beside ours, or else `alone`. */
export type Traced = { own: OwnTable; alone?: never } | { alone: ProgramTrace; own?: never };

/** It has every branch, and tells the paths of indexing apart. */
const TELLING_DECK = 8;
const MOST_TRACED = 300;
const MOST_TABLES = 4;
/** A smaller deck than the telling one does not fill a dataflow this long, unless it fills one table for all. */
const LONG_DATAFLOW = 2000;

export const deckOf = ({ failure }: Report) => Number(failure?.one ?? TELLING_DECK);

const lastWordOf = (text: string) => text.trim().split(/\s+/).at(-1) ?? '';
/** An index may count cards, and start from 1. */
const highestIndex = (deck: number) => deck + 1;

/** The first of a run's tables that is indexed in a usual way. */
function recognised(run: Run, deck: number, printed: { deck: number; text: string }) {
  for (const { label } of run.tables.slice(0, MOST_TABLES)) {
    const program = traceTable(run, label);
    const stores = storesOf(program, highestIndex(deck));
    const indexing = recognise({ writes: stores.writes, deck, printed });
    if (indexing) return { label, stores, own: ownTableOf(program, stores, indexing, deck) };
  }
}

/** A deck of a few cells is too small to show its indexing or its rows, so a larger one's run is asked. */
function ownTableOfSmall(run: Run, deck: number, telling: Run): OwnTable | undefined {
  const printed = { deck: TELLING_DECK, text: lastWordOf(telling.output) };
  const found = recognised(telling, TELLING_DECK, printed);
  if (!found || isPartOf(run, telling, found.stores)) return found?.own;
  if (!run.tables.some(({ label }) => label === found.label)) return undefined;
  const program = traceTable(run, found.label);
  return ownTableOf(program, storesOf(program, highestIndex(deck)), found.own.indexing, deck);
}

/** A table whose values differ from ours is only wrong if it holds the answer. It may count something else. */
function isComparable({ cells }: OwnTable, deck: number, printed: string): boolean {
  const answer = cells[indexOf({ cards: deck, known: 0 })];
  if (!answer) return false;
  const { values } = solveTable(deck);
  const isRight = (index: number) => isNear(cells[index]?.value ?? values[index], values[index]);
  return isPrinted(printed, answer.value) || neededFor(deck).map(indexOf).every(isRight);
}

export const inspect: Inspect<Traced | undefined> = async (
  request,
  report,
  runProgram,
  { signal },
) => {
  const { kind, cases = [], got, other } = report.failure ?? {};
  const deck = deckOf(report);
  if (kind === 'time' || other || cases.length > 1 || deck > MOST_TRACED) return undefined;

  async function runOn(cards: number): Promise<Run> {
    const input = fileOf(problem.layouts[report.layout], [`${cards}`]);
    const traced = { ...request, kind: 'table' as const, input };
    return runWithPauses(readRun(await runProgram(traced), traced), signal);
  }
  async function ownTableIn(run: Run): Promise<OwnTable | undefined> {
    const text = lastWordOf(got ?? problem.answersTo([`${deck}`])[0]);
    const isTelling = deck >= TELLING_DECK || run.dataflow.links.length > LONG_DATAFLOW;
    const own = isTelling
      ? recognised(run, Math.max(deck, TELLING_DECK), { deck, text })?.own
      : ownTableOfSmall(run, deck, await runOn(TELLING_DECK));
    return own && isComparable(own, deck, text) ? own : undefined;
  }
  try {
    const run = await runOn(deck);
    const own = kind === 'crash' ? undefined : await ownTableIn(run);
    if (own) return { own };
    const alone = traceTable(run, '');
    return alone.grid && { alone };
  } catch (error) {
    // The verdict stands without its picture.
    if (error instanceof InputError) return undefined;
    throw error;
  }
};
