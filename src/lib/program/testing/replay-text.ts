/** What replay and layout make of a log, as lines of text. */
import { eventsOf } from '../why/events';
import { frameAt, lastStep } from '../layout/frames';
import { NEVER, rowLength, valueIn } from '../layout/grid';
import { callName, nameAt } from '../layout/names';
import { traceTable } from '../layout/trace';
import { workingOf, workingText } from '../layout/working';
import { readRun } from '../replay/run';
import { cellName } from '../replay/values';
import { runToEnd } from '../tasks';

function stepLines(trace, step) {
  const { run } = trace;
  const { event } = frameAt(trace, step);
  if ('call' in event) return [`${event.type} ${callName(run, event.call)}`];
  if (event.type !== 'cell-written') return [];
  // A star marks a read that a `min` or a `max` chose.
  const reads = event.reads.map(
    ({ entry, winningKey }) => nameAt(run, entry) + (winningKey === undefined ? '' : '*'),
  );
  const working = workingText(workingOf(run, event.entry, event.entry));
  return [reads.length > 0 ? `${working}  <- ${reads.join(', ')}` : working];
}

function finalRows({ run, grid }) {
  const texts = Array.from(
    grid.lastWrites,
    (_, place) => valueIn(run, grid, place, NEVER - 1)?.text,
  );
  const width = rowLength(grid);
  return Array.from({ length: texts.length / width }, (_, row) =>
    texts
      .slice(row * width, (row + 1) * width)
      .map((text) => text ?? '.')
      .join(' '),
  );
}

export function replayText(log, request) {
  const run = runToEnd(readRun(log, request));
  const trace = traceTable(run, '');
  if (!trace.grid) return 'no table\n';
  const { path, notes } = [...eventsOf(trace)].at(-1);
  const missing = run.missingCell;
  const lines = [
    `table ${run.tables[trace.grid.table].name}`,
    ...Array.from({ length: lastStep(trace) }, (_, step) => stepLines(trace, step)).flat(),
    ...finalRows(trace).map((row) => `| ${row}`),
    ...(path.length > 0 ? [`path ${path.map((index) => index.join(',')).join(' ')}`] : []),
    ...notes.map(({ kind, line }) => `note ${kind} on line ${line}`),
    ...(missing ? [`missing ${cellName(run, missing.container, missing.key, missing.site)}`] : []),
  ];
  return `${lines.join('\n')}\n`;
}
