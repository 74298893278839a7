/** The caption of each step of a traced table. */
import {
  callName,
  commentedLine,
  generalNameOf,
  hasCalls,
  sentenceText,
  isWriteEntry,
  nameAt,
  NONE,
  notesOf,
  reasonSince,
  stackAt,
  definitionOf,
  generalMeaning,
  meaningAt,
  stretchesOf,
  updatesOf,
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
import { reasonOfLine, weighingInWords } from './candidate-words';
import { isWeighing, type WriteEvent } from './candidates';
import { stretchInWords } from './choice-words';
import { setsInWords } from './items';
import { noteInBrief } from './note-words';
import { isCallResult } from './origin-words';
import { skipInWords } from './skip-words';
import { testInWords } from './test-words';
import { writeInWords } from './write-words';
import { sentences } from '../../sentences';
import { lineAt, workingAt } from './working';

const meaningInWords = (meaning: string) => `It stands for: ${meaning}.`;

function fillingInWords(trace: ProgramTrace, grid: Grid): string {
  const { run, isPushing } = trace;
  const sharedRows =
    run.sharedWrites.size > 0 && notesOf(trace).find(({ kind }) => kind === 'shared-rows');
  if (sharedRows) return noteInBrief(sharedRows);
  if (grid.passes)
    return 'It is filled again and again, so each pass is drawn as a row of its own.';
  if (hasCalls(trace)) return 'Calls fill it as they need it.';
  return isPushing
    ? 'Each cell in turn is pushed on to the cells that it leads to.'
    : 'Step on to see how each cell is worked out.';
}

function openingInWords(trace: ProgramTrace, grid: Grid): string {
  const { run, writeCount } = trace;
  const { name, roots } = run.tables[grid.table];
  const definition = definitionOf(trace);
  if (definition)
    return sentences(
      `The table holds ${definition.cell}: ${generalMeaning(definition)}.`,
      fillingInWords(trace, grid),
    );
  const found = run.containers[roots[0]].isCache
    ? `The table is the cache of ${name}, which stores ${counted(writeCount, 'value')}.`
    : `The table is ${name}, with ${counted(writeCount, 'write')}.`;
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
  const { isCache } = run.containers[run.dataflow.containers[entry]] ?? {};
  const isStored = type !== 'memo-hit' || isCache || run.dataflow.links[entry] !== NONE;
  const outcome = {
    'call-opened': sentences(
      meaning && meaningInWords(meaning),
      isMemo && 'It is not in the table yet, so it must be worked out.',
      call.outcome === 'relayed' && 'That call will return its result without storing it.',
      !isMemo && call.isCellReturned && `That call will write ${nameAt(run, entry)}.`,
    ),
    'memo-hit': isStored
      ? `It is in the table already, so ${value} comes back at once.`
      : `It returns ${nameAt(run, entry)}, which still has its starting value, ${value}.`,
    'base-returned': sentences(
      type === 'base-returned' && testInWords(run, reasonSince(run, call.start, entry)),
      `That is a base case: it returns ${value}, and stores nothing.`,
    ),
  };
  const request = caller ? `${callName(run, caller)} needs ${name}.` : `The program calls ${name}.`;
  return { caption: sentences(request, outcome[type]), cue: `Is ${name} known yet?` };
}

function nextInWords(frame: ProgramFrame, grid: Grid, { entry }: WriteEvent, meaning?: string) {
  const { trace, place } = frame;
  const name = nameAt(trace.run, entry);
  if (meaning) return nextCellInWords(name, { meaning });
  const stretches = stretchesOf(trace);
  if (stretches?.sequence)
    return `Next is ${name}, for the stretch ${stretchInWords(stretches, place)} of ${stretches.sequence.name}.`;
  const line = lineAt(trace.run, entry);
  return sentences(nextCellInWords(name, { line }), setsInWords(frame, grid));
}

function openedInWords(frame: ProgramFrame, grid: Grid, event: WriteEvent, meaning?: string) {
  const { trace } = frame;
  const { run } = trace;
  // If later writes go on from this one, more calls may be to come.
  const hasCalled =
    event.decision.isLast && event.reads.some((read) => isCallResult(run, read.entry));
  return sentences(
    hasCalled
      ? `The calls have returned, so ${nameAt(run, event.entry)} can be worked out.`
      : nextInWords(frame, grid, event, meaning),
    testInWords(run, reasonOfLine(trace, event)),
    caseInWords(trace, event),
  );
}

/** The comment of a line that weighs several candidates, if it names none of them. */
function caseInWords(trace: ProgramTrace, { decision }: WriteEvent): string | undefined {
  const { candidates, isLast } = decision;
  if (!isLast || !isWeighing(decision) || candidates.some((one) => generalNameOf(trace, one)))
    return undefined;
  const [{ source }] = candidates;
  const isOneLine = candidates.every((one) => one.source.site === source.site);
  const comment = isOneLine && commentedLine(trace, candidates[0]);
  return comment ? `The case is “${comment}”.` : undefined;
}

/** A step that comes back to a cell, after steps about others, says which cell that is. */
function withCellNamed({ trace, actionIndex }: ProgramFrame, event: WriteEvent, caption: string) {
  const { entry, decision, weighedBefore } = event;
  const isResumed =
    !decision.isFirst && updatesOf(trace).earlierOf(entry) !== trace.actions[actionIndex - 1];
  const isFirstStep = weighedBefore === decision.firstNew;
  return isResumed && isFirstStep
    ? `It comes back to ${nameAt(trace.run, entry)}. ${caption}`
    : caption;
}

function captionOf(frame: ProgramFrame): Pick<Narration, 'caption' | 'cue'> {
  const { trace, event, place } = frame;
  const { run, grid } = trace;
  if (event.type === 'program-ended' || !grid)
    return { caption: endInWords(trace), cue: 'What does the program print?' };
  if (event.type === 'table-found') return { caption: openingInWords(trace, grid) };
  const meaning = meaningAt(trace, place);
  if (event.type === 'cell-skipped')
    return { caption: skipInWords(frame, grid, event.tests, meaning), cue: CUES.nextCell };
  const name = nameAt(run, event.entry);
  if ('call' in event) return callInWords(frame, event, meaning);
  if (event.type === 'cell-opened')
    return { caption: openedInWords(frame, grid, event, meaning), cue: CUES.nextCell };
  if (event.type === 'cell-read')
    return {
      caption: withCellNamed(frame, event, weighingInWords(frame, grid, event)),
      cue: CUES.nextCandidate(name),
    };
  // A write that reads nothing has no step to open its cell, so this step tells what the cell means.
  const { isFirst, isLast } = event.decision;
  const isOpening = isFirst && event.reads.length === 0 && !isWeighing(event.decision);
  const caption = sentences(
    isOpening && !isLast && nextInWords(frame, grid, event, meaning),
    writeInWords(frame, grid, event),
    isOpening && isLast && meaning && meaningInWords(meaning),
  );
  return { caption, cue: CUES.value(name) };
}

export function narrate(frame: ProgramFrame): Narration {
  const { working, line } = workingAt(frame);
  return { ...captionOf(frame), working, line: line ? `${line}` : undefined };
}
