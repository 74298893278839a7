/** A replayed run: all that layout and the scenes know of it. */
import { sort } from 'd3-array';
import type { Program, RunRequest } from '../../trace/program-run';
import { endingOf, type Ending } from '../ending';
import type { Key, Log, Notation, Warning } from '../log/contract';
import type { Site } from '../log/site';
import { readLog } from '../log/read-log';
import type { PausableTask } from '../tasks';
import { placeCalls } from './call-cells';
import type { Call } from './data/calls';
import type { Copy } from './records/change-replay';
import type { SharedWrite } from './records/shared-writes';
import { heapOf, type Heap } from './data/containers';
import { NONE, type Dataflow } from './data/dataflow';
import type { History } from './data/history';
import { shapeKeys } from './data/keys';
import type { Stretches } from './data/stretches';
import type { Iteration } from './records/loop-replay';
import { Replay, type MissingCell } from './records/replay';
import { findRows } from './tables/rows';
import { findTables, tablesByContainer, type ProgramTable } from './tables/tables';
import { findTracked } from './tables/tracking';
import { findUsage, type Usage } from './tables/usage';

export interface Run extends Program, Pick<Heap, 'containers' | 'containerOfObject' | 'initial'> {
  /** The source with spaces in place of its comments. */
  code: string;
  /** Where the source has comments. */
  comments: Site['span'][];
  maskNames: string[];
  input: string;
  output: string;
  /** Standard error, and whether there was more of it. */
  errorOutput: string;
  isErrorOutputCut: boolean;
  /** Why it stopped, if it did not end by itself. */
  ending?: Ending;
  /** The trace stops at its limit, though the program ran on. */
  isCut: boolean;
  /** Each with the entry of the dataflow that came next. */
  warnings: (Warning & { time: number })[];
  notation: Notation;
  sites: Site[];
  objects: Pick<Log['head']['objects'], 'texts' | 'kinds' | 'numbers'>;
  /** By object whose text is rounded: all its digits, in hexadecimal. */
  hugeIntegers: Map<number, string>;
  keys: Key[];
  references: Log['head']['references'];
  /** What was done to each container, and where those that are no rows were seen. */
  usage: Pick<Usage, 'uses' | 'placements'>;
  dataflow: Dataflow;
  stretches: Stretches;
  /** Details, such as the values in a test, are kept for the entries before this one. */
  detailsEnd: number;
  /** By the site of a read with one index: the times from which it looked into another container. */
  containerChanges: (number[] | undefined)[];
  history: History;
  calls: Call[];
  /** By record of a parameter or a result that can change: the object for its state at that time. */
  passedStates: Map<number, number>;
  iterations: Iteration[];
  copies: Copy[];
  /** By root container. */
  sharedWrites: Map<number, SharedWrite>;
  prints: number[];
  missingCell?: MissingCell;
  tables: ProgramTable[];
  /** By container: the position of its table in `tables`, or `NONE`. */
  tableOf: Int8Array;
}

const RECORDS_BETWEEN_PAUSES = 200_000;

function withoutComments(source: string, comments: Site['span'][]): string {
  const characters = source.split('');
  for (const [start, end] of comments) characters.fill(' ', start, end);
  return characters.join('');
}

/**
 * Throws an `InputError` if the data is not the log of a run. `knownTable` names a table that larger
 * inputs have shown the program to have, as a tiny one may never make it read itself.
 */
export function* readRun(
  data: unknown,
  request: RunRequest,
  knownTable?: string,
): PausableTask<Run> {
  return yield* replayLog(readLog(data, request.language), request, knownTable);
}

export function* replayLog(log: Log, request: RunRequest, knownTable?: string): PausableTask<Run> {
  const { language, source, input } = request;
  const { sites, objects, keys, notation } = log.head;
  const heap = heapOf(log);
  const usage = findUsage(log, heap);
  findRows(heap, usage);
  findTracked(heap, usage, knownTable);
  yield;

  const replay = new Replay(log, heap, usage.start);
  // A plain recursion may have millions of records, and no container whose contents matter.
  const hasCells =
    heap.containers.some(({ isTracked }) => isTracked) || objects.templates.length > 0;
  const warnings = sort(log.head.warnings, ({ record }) => record).map((warning) => ({
    ...warning,
    time: Infinity,
  }));
  let timed = 0;
  for (let record = 0; hasCells && record < log.sites.length; record += 1) {
    if (record % RECORDS_BETWEEN_PAUSES === RECORDS_BETWEEN_PAUSES - 1) yield;
    while (timed < warnings.length && warnings[timed].record <= record) {
      warnings[timed].time = replay.state.dataflow.length;
      timed += 1;
    }
    replay.follow(record);
  }

  const { containers } = heap;
  const { prints, missingCell } = replay;
  const { copies, sharedWrites } = replay.changes;
  const { iterations } = replay.loops;
  const { calls, passedStates } = replay.calls;
  const dataflow = replay.state.dataflow.close();
  shapeKeys(heap, keys, dataflow);
  placeCalls({ dataflow, containers, keys, notation, texts: objects.texts }, calls);
  const replayed = { dataflow, sites, containers, copies, iterations, prints, missingCell };
  const tables = yield* findTables(replayed, calls, knownTable);
  return {
    ...replayed,
    language,
    source,
    code: withoutComments(source, log.head.comments),
    comments: log.head.comments,
    maskNames: log.head.maskNames,
    stretches: replay.state.details.stretches,
    detailsEnd: replay.state.details.end,
    containerChanges: replay.state.details.containerChanges,
    input,
    output: log.output,
    errorOutput: log.errorOutput,
    isErrorOutputCut: log.isErrorOutputCut,
    ending: endingOf(log),
    isCut: log.head.isCut,
    warnings,
    notation,
    objects: { texts: objects.texts, kinds: objects.kinds, numbers: objects.numbers },
    hugeIntegers: new Map(objects.hugeIntegers),
    keys,
    references: log.head.references,
    usage: {
      uses: usage.uses,
      placements: usage.placements.filter(({ child }) => containers[child].parent === NONE),
    },
    containerOfObject: heap.containerOfObject,
    initial: heap.initial,
    history: replay.state.cells.changes,
    calls,
    passedStates,
    sharedWrites: sharedWrites.firstByRoot,
    tables,
    tableOf: tablesByContainer(containers, tables),
  };
}
