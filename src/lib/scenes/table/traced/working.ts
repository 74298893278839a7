/** A step's lines of working: the reader's own statements, with their values put in. */
import {
  callName,
  endOf,
  sentenceText,
  isSameRead,
  isWriteAction,
  leadOf,
  LIMITS,
  MOST_READ_STEPS,
  NONE,
  signBefore,
  valueAt,
  workingOf,
  workingText,
  type ProgramFrame,
  type StepRead,
  type Run,
  type WorkedStatement,
} from '../../../program';
import type { WorkingLine } from '../../../stage/scene';
import { grouped } from '../../../base/numbers';
import { counted } from '../../../trace/numbers';
import { plainLine } from '../../working-line';
import { toneOf } from './marks';

/** A step of one write: it is opened, makes a read, or is done. */
export type WriteEvent = Extract<ProgramFrame['event'], { reads: StepRead[] }>;

const MOST_EARLIER_STATEMENTS = 4;
const MOST_PRINTED_LINES = 200;
const LONGEST_PRINTED_LINE = 2000;
const LONGEST_SOURCE_LINE = 200;
/** A read that is written in fewer characters than this is never broken across lines. */
const SHORT_READ = 24;

export const lineAt = ({ sites, dataflow }: Run, entry: number) =>
  sites[dataflow.sites[entry]].line;
export const sourceAt = ({ source }: Run, line: number) =>
  source.split('\n')[line - 1]?.trim().slice(0, LONGEST_SOURCE_LINE) ?? '';

function linesOf(
  run: Run,
  working: WorkedStatement,
  reads: StepRead[],
  shown: number,
): WorkingLine[] {
  function toneOfEntry(entry: number | undefined) {
    if (entry === undefined) return undefined;
    const at = reads.findIndex((read) => isSameRead(run.dataflow, read.entry, entry));
    return at >= 0 && at < shown ? toneOf(reads, at) : undefined;
  }
  return working.forms.map((terms, row) => ({
    pieces: [
      { text: row > 0 ? `  ${signBefore(working, row)} ` : leadOf(working) },
      ...terms.map(({ text, read, isChosen }) => ({
        text,
        tone: toneOfEntry(read),
        isStrong: isChosen,
        isWhole: read !== undefined && text.length < SHORT_READ,
      })),
    ],
  }));
}

/** The statement that a step is at, as the entry that ends it, and the last entry whose value is known. */
function statementAt(run: Run, { type, entry, reads, shown }: WriteEvent) {
  if (type === 'cell-written') return { end: entry, known: entry };
  const endAt = (at: number) => (at < reads.length ? endOf(run.dataflow, reads[at].entry) : entry);
  if (reads.length > MOST_READ_STEPS) return { end: entry, known: shown > 0 ? entry - 1 : NONE };
  if (shown === 0) return { end: endAt(0), known: NONE };
  const end = endAt(shown - 1);
  const isLastReadOfEarlierStatement = end !== endAt(shown);
  if (isLastReadOfEarlierStatement) return { end, known: end };
  return { end, known: shown === reads.length ? end - 1 : reads[shown - 1].entry };
}

/** A line keeps its spaces and is not wrapped, so that printed columns stay columns. */
function streamLines(heading: string, text: string): WorkingLine[] {
  const lines = text.trimEnd().split('\n');
  const cut = (line: string) =>
    line.length > LONGEST_PRINTED_LINE ? `${line.slice(0, LONGEST_PRINTED_LINE)}…` : line;
  const more = lines.length - MOST_PRINTED_LINES;
  return [
    plainLine(heading, true),
    ...lines
      .slice(0, MOST_PRINTED_LINES)
      .map((line) => ({ ...plainLine(cut(line)), isVerbatim: true })),
    ...(more > 0 ? [plainLine(`and ${counted(more, 'more line')}`, true)] : []),
  ];
}

export function outputLines({ output, errorOutput, isErrorOutputCut }: Run): WorkingLine[] {
  const heading = isErrorOutputCut
    ? `Standard error, up to its limit of ${grouped(LIMITS.errorOutput)} bytes`
    : 'Standard error';
  return [
    ...(output.trim() ? streamLines('Output', output) : [plainLine('It printed nothing.', true)]),
    ...(errorOutput.trim() ? streamLines(heading, errorOutput) : []),
  ].map((line) => ({ ...line, isDetail: true }));
}

/** The working, and the line of the program that it belongs to. */
export function workingAt({ trace, event }: ProgramFrame): {
  working: WorkingLine[];
  line: number;
} {
  const { run, actions, answer } = trace;
  if (event.type === 'program-ended') {
    const line = run.ending?.line ?? (answer ? lineAt(run, answer.print) : 0);
    const stopped = run.ending?.line
      ? [plainLine(`It stopped at line ${line}`, true), plainLine(sourceAt(run, line))]
      : [];
    return { working: [...stopped, ...outputLines(run)], line };
  }
  if (event.type === 'table-found') {
    const write = actions.findLast(isWriteAction);
    const line = write === undefined ? 0 : lineAt(run, write);
    return {
      working: line
        ? [plainLine(`Line ${line} writes to it`, true), plainLine(sourceAt(run, line))]
        : [],
      line,
    };
  }
  if ('call' in event) {
    const { type, call, entry } = event;
    const result = type === 'call-opened' ? '?' : sentenceText(valueAt(run, entry));
    // A hit in `functools`' cache runs none of the function's lines.
    const { names } = run.containers[run.dataflow.containers[entry]];
    const definition = run.sites.find(({ role, name }) => role === 'enter' && name === names[0]);
    const line =
      lineAt(run, type === 'call-opened' ? call.argumentsEnd : entry) || (definition?.line ?? 0);
    return { working: [plainLine(`${callName(run, call)} = ${result}`)], line };
  }
  return workingIn(run, event);
}

function workingIn(run: Run, event: WriteEvent) {
  const { reads, shown } = event;
  const { end, known } = statementAt(run, event);
  const ends = [...new Set(reads.slice(0, shown).map(({ entry }) => endOf(run.dataflow, entry)))];
  const earlier = ends
    .filter((statement) => statement < end)
    .slice(-MOST_EARLIER_STATEMENTS)
    .map((statement) => plainLine(workingText(workingOf(run, statement, statement)), true));
  return {
    working: [...earlier, ...linesOf(run, workingOf(run, end, known), reads, shown)],
    line: lineAt(run, end),
  };
}

/** All the working of one write. */
export const workingOfWrite = (run: Run, entry: number, reads: StepRead[]) =>
  workingIn(run, { type: 'cell-written', entry, reads, shown: reads.length });
