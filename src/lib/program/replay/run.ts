/** A traced run, as the scenes use it. */
import { placeCalls } from './call-cells';
import type { Call } from './calls';
import type { Copy, SharedWrite } from './change-replay';
import { endingOf, type Ending } from '../ending';
import type { History } from './history';
import { shapeKeys } from './keys';
import type { Dataflow } from './dataflow';
import type { Program, RunRequest } from '../../trace/program-run';
import { Replay, type MissingCell, type Iteration } from './replay';
import { readLog, type Key } from '../log/log';
import { findRows } from './rows';
import type { Site } from '../log/site';
import { readFacts, type Heap } from './containers';
import { findTables, tablesByContainer, type FoundTable } from './tables';
import { findTracked } from './tracking';
import { findUsage } from './usage';

export interface Run extends Program, Pick<Heap, 'containers' | 'containerOfObject' | 'initial'> {
  input: string;
  output: string;
  /** Standard error, and whether there was more of it. */
  errorOutput: string;
  isErrorOutputCut: boolean;
  ending?: Ending;
  /** The trace stops at its limit, though the program ran on. */
  isCut: boolean;
  sites: Site[];
  /** By object: its text, the number that it stands for, and in hexadecimal a rounded integer. */
  texts: string[];
  numbers: (number | null)[];
  huge: Map<number, string>;
  keys: Key[];
  dataflow: Dataflow;
  history: History;
  calls: Call[];
  iterations: Iteration[];
  copies: Copy[];
  /** By root. */
  sharedWrites: Map<number, SharedWrite>;
  prints: number[];
  missingCell?: MissingCell;
  tables: FoundTable[];
  /** By container. */
  tableOf: Int8Array;
}

const EVENTS_A_TURN = 200_000;

/** It yields now and then, so that a page can stay awake through a long run. Throws an `InputError`. */
export function* readRun(
  data: unknown,
  { language, source, input }: RunRequest,
): Generator<void, Run> {
  const log = readLog(data);
  const { sites, texts, numbers, keys, events, isCut } = log.head;
  const heap = readFacts(log);
  const usage = findUsage(log, heap, source);
  findRows(heap, usage);
  findTracked(heap, usage);
  yield;
  const replay = new Replay(log, heap, usage.start);
  for (let record = 0; record < events; record += 1) {
    if (record % EVENTS_A_TURN === EVENTS_A_TURN - 1) yield;
    replay.follow(record);
  }
  const { containers, containerOfObject, initial } = heap;
  const { iterations, prints, state } = replay;
  const { copies, sharedWrites } = replay.changing;
  const { calls } = replay.calling;
  const ending = endingOf(log, source);
  const missingCell = ending && replay.missingCell;
  const dataflow = state.dataflow.close();
  shapeKeys(heap, keys, dataflow);
  placeCalls({ dataflow, containers, keys, texts }, calls);
  const tables = yield* findTables({
    dataflow,
    sites,
    containers,
    copies,
    iterations,
    prints,
    missingCell,
  });
  const history = state.cells.changes;
  const { output, errorOutput, isErrorOutputCut } = log;
  return {
    language,
    source,
    input,
    output,
    errorOutput,
    isErrorOutputCut,
    ending,
    isCut,
    sites,
    texts,
    numbers,
    huge: new Map(log.head.huge),
    keys,
    containers,
    containerOfObject,
    initial,
    dataflow,
    history,
    calls,
    iterations,
    copies,
    sharedWrites,
    prints,
    missingCell,
    tables,
    tableOf: tablesByContainer(containers, tables),
  };
}
