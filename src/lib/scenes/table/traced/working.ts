/** A step's lines of working: the reader's own statements, with their values put in. */
import {
  callName,
  endOf,
  inSentence,
  isSameRead,
  leadOf,
  LIMITS,
  MOST_STEPPED,
  NONE,
  signBefore,
  valueAt,
  workingOf,
  workingText,
  type ProgramFrame,
  type Read,
  type Run,
  type Working,
} from '../../../program';
import type { WorkingLine } from '../../../stage/scene';
import { grouped } from '../../../base/numbers';
import { counted } from '../../../trace/numbers';
import { toneOf } from './marks';

export type Writing = Extract<ProgramFrame['event'], { reads: Read[] }>;

const MOST_EARLIER = 4;
const MOST_PRINTED = 200;
const LONGEST_PRINTED = 2000;

export const plainLine = (text: string, isQuiet = false): WorkingLine => ({
  pieces: [{ text }],
  isQuiet,
});
export const lineAt = ({ sites, dataflow }: Run, entry: number) =>
  sites[dataflow.sites[entry]].line;
export const sourceAt = ({ source }: Run, line: number) =>
  source.split('\n')[line - 1]?.trim().slice(0, 200) ?? '';

function linesOf(run: Run, working: Working, reads: Read[], shown: number): WorkingLine[] {
  const toneAt = (entry?: number) => {
    const at =
      entry === undefined
        ? NONE
        : reads.findIndex((read) => isSameRead(run.dataflow, read.entry, entry));
    return at !== NONE && at < shown ? toneOf(reads, at) : undefined;
  };
  return working.forms.map((terms, row) => ({
    pieces: [
      { text: row > 0 ? `  ${signBefore(working, row)} ` : leadOf(working) },
      ...terms.map(({ text, read, isChosen }) => ({
        text,
        tone: toneAt(read),
        isStrong: isChosen,
        isWhole: read !== undefined && text.length < 24,
      })),
    ],
  }));
}

/** The statement that a step is at, and how much of it is known. */
function statementAt(run: Run, { type, entry, reads, shown }: Writing) {
  if (type === 'cell-written') return { end: entry, known: entry };
  const endAt = (at: number) => (at < reads.length ? endOf(run.dataflow, reads[at].entry) : entry);
  if (reads.length > MOST_STEPPED) return { end: entry, known: shown > 0 ? entry - 1 : NONE };
  if (shown === 0) return { end: endAt(0), known: NONE };
  const end = endAt(shown - 1);
  return {
    end,
    known: end !== endAt(shown) ? end : shown === reads.length ? end - 1 : reads[shown - 1].entry,
  };
}

/** A line keeps its spaces and is not wrapped, so that printed columns stay columns. */
function streamLines(heading: string, text: string): WorkingLine[] {
  const lines = text.trimEnd().split('\n');
  const cut = (line: string) =>
    line.length > LONGEST_PRINTED ? `${line.slice(0, LONGEST_PRINTED)}…` : line;
  const more = lines.length - MOST_PRINTED;
  return [
    plainLine(heading, true),
    ...lines.slice(0, MOST_PRINTED).map((line) => ({ ...plainLine(cut(line)), isVerbatim: true })),
    ...(more > 0 ? [plainLine(`and ${counted(more, 'more line')}`, true)] : []),
  ];
}

function printed({ output, errorOutput, isErrorOutputCut }: Run): WorkingLine[] {
  const heading = isErrorOutputCut
    ? `Standard error, up to its limit of ${grouped(LIMITS.errorOutput)} bytes`
    : 'Standard error';
  return [
    ...(output.trim() ? streamLines('Output', output) : [plainLine('It printed nothing.', true)]),
    ...(errorOutput.trim() ? streamLines(heading, errorOutput) : []),
  ];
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
    return { working: [...stopped, ...printed(run)], line };
  }
  if (event.type === 'table-found') {
    const write = actions.findLast((action) => action >= 0);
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
    const result = type === 'call-opened' ? '?' : inSentence(valueAt(run, entry));
    // A hit in `functools`' cache runs none of the function's lines.
    const { names } = run.containers[run.dataflow.containers[entry]];
    const own = run.sites.find(({ role, name }) => role === 'enter' && name === names[0]);
    const line = lineAt(run, type === 'call-opened' ? call.entered : entry) || (own?.line ?? 0);
    return { working: [plainLine(`${callName(run, call)} = ${result}`)], line };
  }
  return workingIn(run, event);
}

function workingIn(run: Run, event: Writing) {
  const { reads, shown } = event;
  const { end, known } = statementAt(run, event);
  const ends = [...new Set(reads.slice(0, shown).map(({ entry }) => endOf(run.dataflow, entry)))];
  const earlier = ends
    .filter((one) => one < end)
    .slice(-MOST_EARLIER)
    .map((one) => plainLine(workingText(workingOf(run, one, one)), true));
  return {
    working: [...earlier, ...linesOf(run, workingOf(run, end, known), reads, shown)],
    line: lineAt(run, end),
  };
}

/** All the working of one write. */
export const workingOfWrite = (run: Run, entry: number, reads: Read[]) =>
  workingIn(run, { type: 'cell-written', entry, reads, shown: reads.length });
