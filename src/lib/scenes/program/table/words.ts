/** The caption of each step of a traced table. */
import { stackAt, type Moment, type ProgramFrame } from '../../../engines/python/frames';
import { turnsOf, type Grid } from '../../../engines/python/grid';
import { isRealWrite, NONE } from '../../../engines/python/ledger';
import { notesOf } from '../../../engines/python/notes';
import type { ProgramTrace } from '../../../engines/python/trace';
import { spoken, valueAt } from '../../../engines/python/values';
import { callName, nameAt } from '../../../engines/python/names';
import type { Narration } from '../../../stage/scene';
import { counted } from '../../../trace/numbers';
import { endInWords } from './ending-words';
import type { Gloss } from './gloss';
import { pushedRead } from './marks';
import { noteInBrief } from './note-words';
import { readInWords, writeInWords } from './read-words';
import { sentences } from './sentences';
import { lineAt, workingAt, type Writing } from './working';

/** What an example's cell means, as "dp[2][3] is …". */
export function meaningOf({ trace: { run }, place }: ProgramFrame, grid: Grid, gloss?: Gloss) {
  if (!gloss || place === NONE) return undefined;
  const index = turnsOf(grid, place).map((turn, axis) => grid.axes[axis].ticks[turn]);
  return gloss.meaning(index, run.input.trim().split(/\s+/, 1000));
}

function shapeInWords(trace: ProgramTrace, grid: Grid): string {
  const { run, acts, isPushing } = trace;
  const shared =
    run.sharedWrites.size > 0 && notesOf(trace).find(({ kind }) => kind === 'shared-rows');
  if (shared) return noteInBrief(shared);
  if (grid.passes)
    return 'It is filled again and again, so each pass is drawn as a row of its own.';
  if (acts.some((act) => act < 0)) return 'Calls fill it as they need it.';
  return isPushing
    ? 'Each cell in turn is pushed on to the cells that it leads to.'
    : 'Step on to see what each write reads.';
}

function opening(trace: ProgramTrace, grid: Grid): string {
  const { run, acts } = trace;
  const { name, roots } = run.tables[grid.table];
  const writes = acts.reduce((count, act) => count + Number(act >= 0), 0);
  const found = run.strips[roots[0]].isCache
    ? `The table is the cache of ${name}, which stores ${counted(writes, 'value')}.`
    : `The table is ${name}, with ${counted(writes, 'write')}.`;
  return sentences(found, shapeInWords(trace, grid));
}

function callInWords(
  frame: ProgramFrame,
  moment: Extract<Moment, { call: unknown }>,
  meaning?: string,
) {
  const { run } = frame.trace;
  const { type, call, entry } = moment;
  const name = callName(run, call);
  const [, caller] = stackAt(frame);
  const value = spoken(valueAt(run, entry));
  const isMemo = call.isCellReturned && !isRealWrite(run.ledger, run.ledger.links[entry]);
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
  if (reads.some((read) => run.sites[run.ledger.sites[read.entry]].role === 'call'))
    return `The calls have returned, so ${name} can be worked out.`;
  return meaning
    ? `Next is ${name}: ${meaning}.`
    : `Next is ${name}, which line ${lineAt(run, entry)} writes.`;
}

function captionOf(frame: ProgramFrame, gloss?: Gloss): Pick<Narration, 'caption' | 'cue'> {
  const { trace, moment } = frame;
  const { run, grid } = trace;
  if (moment.type === 'program-ended' || !grid)
    return { caption: endInWords(trace), cue: 'What does the program print?' };
  if (moment.type === 'table-found') return { caption: gloss?.opening ?? opening(trace, grid) };
  const name = nameAt(run, moment.entry);
  const meaning = meaningOf(frame, grid, gloss);
  if ('call' in moment) return callInWords(frame, moment, meaning);
  if (moment.type === 'cell-read')
    return { caption: readInWords(frame, grid, moment), cue: `What does ${name} read next?` };
  if (moment.type === 'cell-written')
    return {
      caption: writeInWords(frame, grid, moment, meaning),
      cue: `What does ${name} become?`,
    };
  return { caption: openedInWords(frame, moment, meaning), cue: 'Which cell comes next?' };
}

export function narrate(frame: ProgramFrame, gloss?: Gloss): Narration {
  const { working, line } = workingAt(frame);
  return { ...captionOf(frame, gloss), working, line: line ? `${line}` : undefined };
}
