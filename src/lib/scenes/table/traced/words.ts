/** The caption of each step of a traced table. */
import {
  callName,
  sentenceText,
  isCallAction,
  isWriteAction,
  isWriteEntry,
  nameAt,
  NONE,
  notesOf,
  stackAt,
  tickPositionsOf,
  valueAt,
  type Grid,
  type ProgramEvent,
  type ProgramFrame,
  type ProgramTrace,
} from '../../../program';
import type { Narration } from '../../../stage/scene';
import { counted } from '../../../trace/numbers';
import { CUES, nextCellInWords } from '../words';
import { endInWords } from './ending-words';
import { pushedRead } from './marks';
import { noteInBrief } from './note-words';
import { isCallResult, readInWords, writeInWords } from './read-words';
import { sentences } from '../../sentences';
import { inputWordsOf, type TableMeaning } from './table-meaning';
import { lineAt, workingAt, type WriteEvent } from './working';

/** What the cell in hand means, worded to follow "dp[2][3] is". Only an example has a meaning. */
function meaningOf(
  { trace: { run }, place }: ProgramFrame,
  grid: Grid,
  tableMeaning?: TableMeaning,
) {
  if (!tableMeaning || place === NONE) return undefined;
  const index = tickPositionsOf(grid, place).map(
    (position, axis) => grid.axes[axis].ticks[position],
  );
  return tableMeaning.meaning(index, inputWordsOf(run));
}

function fillingInWords(trace: ProgramTrace, grid: Grid): string {
  const { run, actions, isPushing } = trace;
  const sharedRows =
    run.sharedWrites.size > 0 && notesOf(trace).find(({ kind }) => kind === 'shared-rows');
  if (sharedRows) return noteInBrief(sharedRows);
  if (grid.passes)
    return 'It is filled again and again, so each pass is drawn as a row of its own.';
  if (actions.some(isCallAction)) return 'Calls fill it as they need it.';
  return isPushing
    ? 'Each cell in turn is pushed on to the cells that it leads to.'
    : 'Step on to see what each write reads.';
}

function openingInWords(trace: ProgramTrace, grid: Grid): string {
  const { run, actions } = trace;
  const { name, roots } = run.tables[grid.table];
  let writes = 0;
  for (const action of actions) if (isWriteAction(action)) writes += 1;
  const found = run.containers[roots[0]].isCache
    ? `The table is the cache of ${name}, which stores ${counted(writes, 'value')}.`
    : `The table is ${name}, with ${counted(writes, 'write')}.`;
  return sentences(found, fillingInWords(trace, grid));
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
  const value = sentenceText(valueAt(run, entry));
  const isMemo = call.isCellReturned && !isWriteEntry(run.dataflow, run.dataflow.links[entry]);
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
  const request = caller ? `${callName(run, caller)} needs ${name}.` : `The program calls ${name}.`;
  return { caption: sentences(request, outcome[type]), cue: `Is ${name} known yet?` };
}

function openedInWords({ trace }: ProgramFrame, { entry, reads }: WriteEvent, meaning?: string) {
  const { run } = trace;
  const name = nameAt(run, entry);
  const pushed = pushedRead(trace, entry, reads);
  if (pushed) return `${nameAt(run, pushed.entry)} is pushed on to ${name}.`;
  if (reads.some((read) => isCallResult(run, read.entry)))
    return `The calls have returned, so ${name} can be worked out.`;
  return nextCellInWords(name, meaning ? { meaning } : { line: lineAt(run, entry) });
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
    return { caption: tableMeaning?.opening ?? openingInWords(trace, grid) };
  const name = nameAt(run, event.entry);
  const meaning = meaningOf(frame, grid, tableMeaning);
  if ('call' in event) return callInWords(frame, event, meaning);
  if (event.type === 'cell-read')
    return { caption: readInWords(frame, grid, event), cue: CUES.nextRead(name) };
  if (event.type === 'cell-written')
    return {
      caption: writeInWords(frame, grid, event, meaning),
      cue: CUES.value(name),
    };
  return { caption: openedInWords(frame, event, meaning), cue: CUES.nextCell };
}

export function narrate(frame: ProgramFrame, tableMeaning?: TableMeaning): Narration {
  const { working, line } = workingAt(frame);
  return { ...captionOf(frame, tableMeaning), working, line: line ? `${line}` : undefined };
}
