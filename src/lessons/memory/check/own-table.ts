/** A student's table, cell for cell beside ours, and why a cell of it is wrong. */
import { isSameCell, type ProgramTrace } from '$lib/program';
import { cellCount, indexOf, possibleFrom, stateAt, type State } from '../model/recurrence';
import { isAt, reusesRows, writesBy, type Indexing } from './indexing';
import { isNear } from './mistakes';
import type { Store, Stores, Touch } from './stores';

/** A cell that is never written is known by a read of it. */
export type OwnCell = Store | Touch;
export const isWritten = (cell: OwnCell): cell is Store => 'reads' in cell;

export interface OwnTable {
  program: ProgramTrace;
  indexing: Indexing;
  /** The deck that it was run on. */
  deck: number;
  /** It is one row, of which each pass overwrites the last. */
  isInPlace: boolean;
  /** By the state's index in our table. */
  cells: (OwnCell | undefined)[];
}

const nextsOf = (state: State) =>
  state.cards > 0 ? possibleFrom(state).map(({ next }) => next) : [];

const writesIn = ({ cells }: OwnTable) =>
  cells.flatMap((cell) => (cell && isWritten(cell) ? cell : []));

/** The states that a cell needs, each once, with its reads at their indices. */
function needsOf({ program, indexing, deck, isInPlace }: OwnTable, state: State, cell: Store) {
  const nexts = new Map(nextsOf(state).map((next) => [indexOf(next), next]));
  const reads = cell.reads.filter(
    ({ entry }) => isInPlace || !isSameCell(program.run.dataflow, entry, cell.entry),
  );
  return [...nexts.values()].map((next) => ({
    next,
    reads: reads.filter((read) => isAt(indexing, deck, read, next)),
  }));
}

/** Where rows are reused, a read's indices do not say which state it is of. The cell that needs it does. */
function addRowReads(table: OwnTable): void {
  const { cells, program } = table;
  const { links } = program.run.dataflow;
  const settled = new Set(writesIn(table).map(({ entry }) => entry));
  for (const [index, cell] of cells.entries()) {
    if (!cell || !isWritten(cell)) continue;
    const needs = needsOf(table, stateAt(index), cell);
    for (const { next, reads } of needs) {
      const [read] = reads;
      const isSure =
        read &&
        reads.every(({ value }) => value === read.value) &&
        !settled.has(links[read.entry]) &&
        needs.filter((need) => need.reads.includes(read)).length === 1;
      if (isSure) cells[indexOf(next)] ??= read;
    }
  }
}

export function ownTableOf(
  program: ProgramTrace,
  { writes, unwritten }: Stores,
  indexing: Indexing,
  deck: number,
): OwnTable {
  const writeOf = writesBy(indexing, writes, deck);
  const readOf = (state: State) =>
    reusesRows(indexing)
      ? undefined
      : unwritten.findLast((read) => isAt(indexing, deck, read, state));
  const cells = Array.from({ length: cellCount(deck) }, (_, index) => {
    const state = stateAt(index);
    return writeOf(state) ?? readOf(state);
  });
  const { containers } = program.run.dataflow;
  const lists = new Set(writes.map(({ entry }) => containers[entry]));
  const isInPlace = reusesRows(indexing) && lists.size === 1;
  const table = { program, indexing, deck, isInPlace, cells };
  if (reusesRows(indexing)) addRowReads(table);
  return table;
}

const writesStart = (table: OwnTable) =>
  writesIn(table).reduce((first, { start }) => Math.min(first, start), Infinity);

export type Cause =
  /** It never reads another cell; or all that it needs was there and right. */
  | { type: 'never-worked-out' | 'formula' }
  /** What it read for `next` was not yet written, was written over, or was some other value. */
  | { type: 'read-early' | 'read-late' | 'read-other'; next: State; read: Touch }
  | { type: 'wrong-already'; next: State };

/** Why a cell is wrong, if the run shows it. `right` holds our values. */
export function causeOf(table: OwnTable, right: Float64Array, state: State): Cause | undefined {
  const { dataflow } = table.program.run;
  const cell = table.cells[indexOf(state)];
  if (!cell || state.cards === 0) return undefined;
  if (!isWritten(cell)) return { type: 'never-worked-out' };
  const needs = needsOf(table, state, cell).map((need) => ({
    ...need,
    source: table.cells[indexOf(need.next)],
    value: right[indexOf(need.next)],
  }));
  const misread = needs.filter(
    ({ reads, value }) => reads.length > 0 && !reads.some((read) => isNear(read.value, value)),
  );
  for (const { next, reads, source } of misread) {
    // The row that it starts with is never written, but can be written over.
    if (table.isInPlace && next.cards === 0 && dataflow.links[reads[0].entry] >= writesStart(table))
      return { type: 'read-late', next, read: reads[0] };
    if (!source || !isWritten(source)) continue;
    const read = reads.find(({ entry }) => isSameCell(dataflow, entry, source.entry));
    if (!read) continue;
    if (read.entry < source.start) return { type: 'read-early', next, read };
    if (dataflow.links[read.entry] > source.entry) return { type: 'read-late', next, read };
  }
  const spoilt = misread.find(({ reads, source }) =>
    reads.some((read) => read.value === source?.value),
  );
  if (spoilt) return { type: 'wrong-already', next: spoilt.next };
  if (misread.length > 0)
    return { type: 'read-other', next: misread[0].next, read: misread[0].reads[0] };
  const isReady = needs.every(({ next, source, value }) =>
    source
      ? isNear(source.value, value) && (!isWritten(source) || source.entry < cell.entry)
      : next.cards === 0,
  );
  return isReady ? { type: 'formula' } : undefined;
}
