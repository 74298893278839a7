/** A step's lines of working: the reader's own statements, with their values put in. */
import type { ProgramFrame, Read } from '../../../engines/python/frames';
import { endOf, NONE } from '../../../engines/python/ledger';
import { LIMITS } from '../../../engines/python/order';
import type { Run } from '../../../engines/python/run';
import { isSameRead } from '../../../engines/python/sources';
import { spoken, valueAt } from '../../../engines/python/values';
import { callName } from '../../../engines/python/names';
import {
  leadOf,
  signBefore,
  workingOf,
  workingText,
  type Working,
} from '../../../engines/python/working';
import { MOST_STEPPED } from '../../../engines/python/writes';
import type { WorkingLine } from '../../../stage/scene';
import { counted, grouped } from '../../../trace/numbers';
import { toneOf } from './marks';

export type Writing = Extract<ProgramFrame['moment'], { reads: Read[] }>;

const MOST_EARLIER = 4;
const MOST_PRINTED = 200;
const LONGEST_PRINTED = 2000;

export const plainLine = (text: string, isQuiet = false): WorkingLine => ({
  pieces: [{ text }],
  isQuiet,
});
export const lineAt = ({ sites, ledger }: Run, entry: number) => sites[ledger.sites[entry]].line;
export const sourceAt = ({ source }: Run, line: number) =>
  source.split('\n')[line - 1]?.trim().slice(0, 200) ?? '';

function linesOf(run: Run, working: Working, reads: Read[], shown: number): WorkingLine[] {
  const toneAt = (entry?: number) => {
    const at =
      entry === undefined
        ? NONE
        : reads.findIndex((read) => isSameRead(run.ledger, read.entry, entry));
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
  const endAt = (at: number) => (at < reads.length ? endOf(run.ledger, reads[at].entry) : entry);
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
export function workingAt({ trace, moment }: ProgramFrame): {
  working: WorkingLine[];
  line: number;
} {
  const { run, acts, answer } = trace;
  if (moment.type === 'program-ended') {
    const line = run.ending?.line ?? (answer ? lineAt(run, answer.print) : 0);
    const stopped = run.ending?.line
      ? [plainLine(`It stopped at line ${line}`, true), plainLine(sourceAt(run, line))]
      : [];
    return { working: [...stopped, ...printed(run)], line };
  }
  if (moment.type === 'table-found') {
    const write = acts.findLast((act) => act >= 0);
    const line = write === undefined ? 0 : lineAt(run, write);
    return {
      working: line
        ? [plainLine(`Line ${line} writes to it`, true), plainLine(sourceAt(run, line))]
        : [],
      line,
    };
  }
  if ('call' in moment) {
    const { type, call, entry } = moment;
    const result = type === 'call-opened' ? '?' : spoken(valueAt(run, entry));
    // A hit in `functools`' cache runs none of the function's lines.
    const { names } = run.strips[run.ledger.strips[entry]];
    const own = run.sites.find(({ role, name }) => role === 'enter' && name === names[0]);
    const line = lineAt(run, type === 'call-opened' ? call.entered : entry) || (own?.line ?? 0);
    return { working: [plainLine(`${callName(run, call)} = ${result}`)], line };
  }
  return workingIn(run, moment);
}

function workingIn(run: Run, moment: Writing) {
  const { reads, shown } = moment;
  const { end, known } = statementAt(run, moment);
  const ends = [...new Set(reads.slice(0, shown).map(({ entry }) => endOf(run.ledger, entry)))];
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
