/** The caption of each step of a traced table. */
import {
  callName,
  inSentence,
  isRealWrite,
  nameAt,
  NONE,
  notesOf,
  stackAt,
  turnsOf,
  valueAt,
  type Grid,
  type ProgramEvent,
  type ProgramFrame,
  type ProgramTrace,
} from '../../../program';
import type { Narration } from '../../../stage/scene';
import { counted } from '../../../trace/numbers';
import { endInWords } from './ending-words';
import type { TableMeaning } from './table-meaning';
import { pushedRead } from './marks';
import { noteInBrief } from './note-words';
import { readInWords, writeInWords } from './read-words';
import { sentences } from './sentences';
import { lineAt, workingAt, type Writing } from './working';

/** What an example's cell means, as "dp[2][3] is …". */
export function meaningOf(
  { trace: { run }, place }: ProgramFrame,
  grid: Grid,
  tableMeaning?: TableMeaning,
) {
  if (!tableMeaning || place === NONE) return undefined;
  const index = turnsOf(grid, place).map((turn, axis) => grid.axes[axis].ticks[turn]);
  return tableMeaning.meaning(index, run.input.trim().split(/\s+/, 1000));
}

function shapeInWords(trace: ProgramTrace, grid: Grid): string {
  const { run, actions, isPushing } = trace;
  const shared =
    run.sharedWrites.size > 0 && notesOf(trace).find(({ kind }) => kind === 'shared-rows');
  if (shared) return noteInBrief(shared);
  if (grid.passes)
    return 'It is filled again and again, so each pass is drawn as a row of its own.';
  if (actions.some((action) => action < 0)) return 'Calls fill it as they need it.';
  return isPushing
    ? 'Each cell in turn is pushed on to the cells that it leads to.'
    : 'Step on to see what each write reads.';
}

function opening(trace: ProgramTrace, grid: Grid): string {
  const { run, actions } = trace;
  const { name, roots } = run.tables[grid.table];
  const writes = actions.reduce((count, action) => count + Number(action >= 0), 0);
  const found = run.containers[roots[0]].isCache
    ? `The table is the cache of ${name}, which stores ${counted(writes, 'value')}.`
    : `The table is ${name}, with ${counted(writes, 'write')}.`;
  return sentences(found, shapeInWords(trace, grid));
}

function callInWords(
  frame: ProgramFrame,
  event: Extract<ProgramEvent, { call: unknown }>,
  meaning?: string,
) {
  const { run } = frame.trace;
  const { type, call, entry } = event;
  const name = callName(run, call);
  const [, caller] = stackAt(frame);
  const value = inSentence(valueAt(run, entry));
  const isMemo = call.isCellReturned && !isRealWrite(run.dataflow, run.dataflow.links[entry]);
  const outcome = {
    'call-opened': sentences(
      meaning && `That is ${meaning}.`,
      isMemo
        ? 'It is not in the table yet, so it must be worked out.'
        : `That call will write ${nameAt(run, entry)}.`,
    ),
    'memo-hit': `It is in the table already, so ${value} comes back at once.`,
    'base-returned': `That is a base case: it returns ${value}, and stores nothing.`,
  };
  const asks = caller ? `${callName(run, caller)} needs ${name}.` : `The program calls ${name}.`;
  return { caption: sentences(asks, outcome[type]), cue: `Is ${name} known yet?` };
}

function openedInWords({ trace }: ProgramFrame, { entry, reads }: Writing, meaning?: string) {
  const { run } = trace;
  const name = nameAt(run, entry);
  const pushed = pushedRead(trace, entry, reads);
  if (pushed) return `${nameAt(run, pushed.entry)} is pushed on to ${name}.`;
  if (reads.some((read) => run.sites[run.dataflow.sites[read.entry]].role === 'call'))
    return `The calls have returned, so ${name} can be worked out.`;
  return meaning
    ? `Next is ${name}: ${meaning}.`
    : `Next is ${name}, which line ${lineAt(run, entry)} writes.`;
}

function captionOf(
  frame: ProgramFrame,
  tableMeaning?: TableMeaning,
): Pick<Narration, 'caption' | 'cue'> {
  const { trace, event } = frame;
  const { run, grid } = trace;
  if (event.type === 'program-ended' || !grid)
    return { caption: endInWords(trace), cue: 'What does the program print?' };
  if (event.type === 'table-found')
    return { caption: tableMeaning?.opening ?? opening(trace, grid) };
  const name = nameAt(run, event.entry);
  const meaning = meaningOf(frame, grid, tableMeaning);
  if ('call' in event) return callInWords(frame, event, meaning);
  if (event.type === 'cell-read')
    return { caption: readInWords(frame, grid, event), cue: `What does ${name} read next?` };
  if (event.type === 'cell-written')
    return {
      caption: writeInWords(frame, grid, event, meaning),
      cue: `What does ${name} become?`,
    };
  return { caption: openedInWords(frame, event, meaning), cue: 'Which cell comes next?' };
}

export function narrate(frame: ProgramFrame, tableMeaning?: TableMeaning): Narration {
  const { working, line } = workingAt(frame);
  return { ...captionOf(frame, tableMeaning), working, line: line ? `${line}` : undefined };
}
