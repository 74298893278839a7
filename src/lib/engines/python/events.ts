/** A traced table's steps, as `chalktrace trace` prints them. */
import { frameAt, lastStep, type Moment } from './frames';
import { passAt } from './grid';
import { Tag, tagAt } from './ledger';
import { notesOf } from './notes';
import type { Run } from './run';
import { readsOf } from './sources';
import { winningPath, type ProgramTrace } from './trace';
import { indexOf, plainValue, wholeValueAt } from './values';
import { inAnyTable } from './writes';

/** An event lists this many cells that were read, the latest. */
const MOST_LISTED = 1000;

const cellOf = (run: Run, entry: number, key = run.ledger.keys[entry]) => ({
  table: run.tables[run.tableOf[run.ledger.strips[entry]]].name,
  index: indexOf(run, run.ledger.strips[entry], key),
});

function cellsIn(run: Run, entries: number[]) {
  const { ledger } = run;
  return entries
    .flatMap((entry) => {
      const count =
        tagAt(ledger, entry) === Tag.range ? ledger.values[entry] - ledger.keys[entry] : 1;
      const length = Math.min(count, MOST_LISTED);
      return Array.from({ length }, (_, at) =>
        cellOf(run, entry, ledger.keys[entry] + count - length + at),
      );
    })
    .slice(-MOST_LISTED);
}

/** How many indices the program gives its table. */
export function indicesOf({ run, grid, acts }: ProgramTrace): number {
  const write = acts.findLast((act) => act >= 0);
  return write === undefined
    ? (grid?.arrangement.axes.length ?? 0)
    : cellOf(run, write).index.length;
}

function endingFields(trace: ProgramTrace): object {
  const { run } = trace;
  const { output, errorOutput, ending, isCut } = run;
  // A cell that keeps its value from one pass to the next is on the path once.
  const path = winningPath(trace)
    .map(({ strip, key }) => indexOf(run, strip, key))
    .filter((index, at, all) => `${index}` !== `${all[at - 1]}`);
  return {
    output,
    ...(errorOutput && { errorOutput }),
    ...(ending && { error: ending.error, line: ending.line }),
    ...(isCut && { isCut }),
    answer: path[0] ?? null,
    path,
    notes: notesOf(trace).map(({ kind, line, step }) => ({ kind, line, step })),
  };
}

function fieldsOf(trace: ProgramTrace, moment: Moment, before?: Moment): object {
  const { run, grid } = trace;
  const { ledger } = run;
  if (moment.type === 'program-ended') return endingFields(trace);
  if (moment.type === 'table-found') {
    const others = run.tables.filter((_, at) => at !== grid?.table).map(({ label }) => label);
    return { table: run.tables[grid?.table ?? 0].name, indices: indicesOf(trace), others };
  }
  const { entry } = moment;
  const cell = cellOf(run, entry);
  if (moment.type === 'cell-opened' || moment.type === 'call-opened') return cell;
  const value = moment.type === 'cell-read' ? null : plainValue(wholeValueAt(run, entry));
  const { line } = run.sites[ledger.sites[entry]];
  if (!('reads' in moment)) return { ...cell, value };
  if (moment.type === 'cell-written')
    return {
      ...cell,
      value,
      line,
      reads: cellsIn(run, readsOf(ledger, entry, inAnyTable(run), MOST_LISTED)),
    };
  const fresh = moment.reads.slice(before && 'shown' in before ? before.shown : 0, moment.shown);
  return {
    cells: cellsIn(
      run,
      fresh.map((read) => read.entry),
    ),
  };
}

export function* eventsOf(trace: ProgramTrace) {
  let before: Moment | undefined;
  for (let step = 0; step <= lastStep(trace); step += 1) {
    const { moment, place } = frameAt(trace, step);
    const pass = trace.grid?.passes &&
      moment.type === 'cell-written' && { pass: passAt(trace.grid, place) };
    yield { type: moment.type, ...fieldsOf(trace, moment, before), ...pass };
    before = moment;
  }
}
