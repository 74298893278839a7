/** What is said of a write's result. */
import { shortened } from '../../../base/text';
import {
  commentedLine,
  Flag,
  hasFlag,
  isChoosing,
  isSameValue,
  isWriteAction,
  isWriteEntry,
  meaningAt,
  nameAt,
  noteOn,
  notesOf,
  rawValueAt,
  readsAt,
  reasonOfWrite,
  sentenceText,
  siteOf,
  valueAt,
  type Candidate,
  type Grid,
  type ProgramFrame,
  type ProgramTrace,
  type Run,
  type StepRead,
} from '../../../program';
import { counted } from '../../../trace/numbers';
import { sentences } from '../../sentences';
import { cellValueInWords, nextCellInWords } from '../words';
import {
  candidateAt,
  candidateInHand,
  isWeighing,
  quotedTitleOf,
  tiesOf,
  winnerOf,
  type ShownCandidate,
  type WriteEvent,
} from './candidates';
import {
  calculationOf,
  candidateInWords,
  firstOriginInWords,
  LONGEST_CALCULATION,
  offerInWords,
  ownReasonOf,
} from './candidate-words';
import { pushedRead } from './marks';
import { noteInWords } from './note-words';
import { testInWords } from './test-words';
import { lineAt } from './working';

const valueOf = (run: Run, entry: number) => sentenceText(valueAt(run, entry));

const noteOf = (run: Run, { note, entry }: Pick<StepRead, 'note' | 'entry'>) =>
  note && noteInWords(run, { kind: note, entry, line: lineAt(run, entry) });

/** Whether the line of a write sets its cell once more, as one that stores the best so far does. */
function isWrittenAgain(
  { trace: { run }, place }: ProgramFrame,
  grid: Grid,
  write: number,
): boolean {
  const last = grid.lastWrites[place];
  return last > write && siteOf(run, last) === siteOf(run, write);
}

/** What a write did to a cell that already had a value. */
function changeInWords(run: Run, { entry, decision }: WriteEvent): string {
  const { dataflow } = run;
  const name = nameAt(run, entry);
  const value = valueOf(run, entry);
  const held = decision.candidates.find(({ isHeld, write }) => isHeld && write === entry);
  const earlier = decision.isFirst ? held?.result : dataflow.links[entry];
  if (earlier === undefined || !(held || isWriteEntry(dataflow, earlier)))
    return decision.isLast ? cellValueInWords(name, value) : `So far, ${name} is ${value}.`;
  return isSameValue(rawValueAt(dataflow, earlier), rawValueAt(dataflow, entry))
    ? `So ${name} stays ${value}.`
    : `So ${name} goes from ${valueOf(run, earlier)} to ${value}.`;
}

const LONGEST_RIVAL = 32;

/** A rival that has the winner's own name goes by its turn of the loop. */
const rivalTitleOf = (rival: ShownCandidate, winner: ShownCandidate) =>
  (rival.name === winner.name && rival.counter) || shortened(quotedTitleOf(rival), LONGEST_RIVAL);

function winnerInWords(trace: ProgramTrace, { decision }: WriteEvent): string | undefined {
  const winner = winnerOf(trace, decision);
  if (!winner) return decision.rule === 'any' ? 'No candidate is true.' : undefined;
  const title = shortened(quotedTitleOf(winner), LONGEST_CALCULATION);
  const possible = decision.candidates.filter(({ ruledOutBy }) => !ruledOutBy);
  const isSkippedUpdate = ({ ruledOutBy, source }: Candidate) =>
    !!ruledOutBy && !!trace.run.sites[source.site].operator;
  if (possible.length === 1 && decision.candidates.some(isSkippedUpdate))
    return `It starts from ${calculationOf(winner)}, and nothing changes that.`;
  if (possible.length === 1) return `Of these, that leaves only ${title}.`;
  if (!isChoosing(decision.rule) || winner.value === undefined) return undefined;
  if (decision.rule === 'any') return `The first that is true is ${title}.`;
  const ties = tiesOf(trace, decision);
  if (ties.length === 1 && winner.candidate.isHeld && !winner.name)
    return `Its earlier value ties with ${rivalTitleOf(ties[0], winner)} at ${winner.value}, and is kept.`;
  if (ties.length === 1)
    return `${title} ties with ${rivalTitleOf(ties[0], winner)} at ${winner.value}, and is kept.`;
  if (ties.length > 1)
    return `${counted(ties.length + 1, 'candidate')} tie at ${winner.value}, and ${title} is kept.`;
  const word = decision.rule === 'max' ? 'largest' : 'smallest';
  const numbers = possible.map(({ result }) =>
    result < 0 ? NaN : valueAt(trace.run, result).number,
  );
  const best = decision.rule === 'max' ? Math.max(...numbers) : Math.min(...numbers);
  // With a key of its own, or with values that are no numbers, the winner need not be the largest.
  return best === valueAt(trace.run, winner.candidate.result).number
    ? `The ${word} is ${winner.value}, from ${title}.`
    : `The winner is ${title}, with ${winner.value}.`;
}

function settledInWords(frame: ProgramFrame, grid: Grid, event: WriteEvent): string {
  const { trace } = frame;
  const { run } = trace;
  const { entry, decision } = event;
  const name = nameAt(run, entry);
  const value = valueOf(run, entry);
  const winner = winnerInWords(trace, event);
  if (decision.isAdjusted)
    return sentences(
      decision.rule === 'sum' ? 'The terms are added up.' : winner,
      `After line ${lineAt(run, entry)}, ${name} is ${value}.`,
    );
  if (decision.rule === 'sum') return `The terms add up to ${value}, so that is ${name}.`;
  if (isWrittenAgain(frame, grid, entry)) return sentences(winner, `So far, ${name} is ${value}.`);
  return sentences(winner, cellValueInWords(name, value));
}

/** A write with nothing to weigh: its one formula, worked out. */
function formulaInWords(frame: ProgramFrame, grid: Grid, event: WriteEvent): string {
  const { trace } = frame;
  const { run } = trace;
  const { entry, reads, decision } = event;
  const name = nameAt(run, entry);
  const value = valueOf(run, entry);
  const line = lineAt(run, entry);
  if (hasFlag(run.dataflow, entry, Flag.indirect))
    return reads.length > 0
      ? `So ${name} is now ${value}.`
      : `After line ${line}, ${name} is ${value}.`;
  const shown = decision.candidates.length === 1 ? candidateAt(trace, decision, 0) : undefined;
  const comment = shown && (shown.name ?? commentedLine(trace, shown.candidate));
  if (reads.length === 0 || !shown) {
    const reason = testInWords(run, reasonOfWrite(run, decision));
    if (!decision.isLast && line) return sentences(reason, `It starts at ${value}.`);
    if (comment) return sentences(reason, `“${comment}” sets ${name} to ${value}.`);
    return sentences(
      reason,
      line ? `Line ${line} sets ${name} to ${value}.` : `${name} is set to ${value}.`,
    );
  }
  const isWhole = shown.value === value && !decision.isAdjusted;
  const calculation = isWhole ? calculationOf(shown) : value;
  const unnamed = isWrittenAgain(frame, grid, entry)
    ? `So far, ${name} = ${calculation}.`
    : `So ${name} = ${calculation}.`;
  return sentences(
    testInWords(run, ownReasonOf(trace, event, shown)),
    comment ? `The case is “${comment}”, so ${name} = ${calculation}.` : unnamed,
    firstOriginInWords(frame, grid, entry, shown.reads),
  );
}

/** The first of the usual bugs that a write or one of its reads shows. */
function bugInWords(trace: ProgramTrace, grid: Grid, { entry, reads }: WriteEvent) {
  const { run } = trace;
  const sharedRows =
    run.sharedWrites.size > 0 &&
    notesOf(trace).find((note) => note.kind === 'shared-rows' && note.entry === entry);
  if (sharedRows) return noteInWords(run, sharedRows);
  const notedRead = reads.find(({ note }) => note);
  if (notedRead) return noteOf(run, notedRead);
  const readEntries = reads.map((read) => read.entry);
  return noteOf(run, { entry, note: noteOn(trace, grid, entry, entry, readEntries) });
}

/** The first push from a cell says what that cell means. */
function sourceInWords({ trace, actionIndex }: ProgramFrame, grid: Grid, source: StepRead) {
  const meaning = meaningAt(trace, source.place);
  const before = trace.actions.subarray(0, actionIndex).findLast(isWriteAction);
  const earlier = before !== undefined && pushedRead(trace, before, readsAt(trace, grid, before));
  if (!meaning || (earlier && earlier.place === source.place)) return undefined;
  return nextCellInWords(nameAt(trace.run, source.entry), { meaning });
}

function storingInWords(frame: ProgramFrame, grid: Grid, event: WriteEvent): string {
  const { trace } = frame;
  const { run } = trace;
  const { entry, reads, decision } = event;
  const shown = candidateInHand(trace, event);
  const pushed = pushedRead(trace, entry, reads);
  // In `x if x > dp[v] else dp[v]`, the cell that is pushed may only have been tested.
  if (
    pushed &&
    shown &&
    siteOf(run, pushed.entry).isDeciding &&
    shown.forms[0] === nameAt(run, entry)
  )
    return sentences(testInWords(run, ownReasonOf(trace, event, shown)), changeInWords(run, event));
  if (pushed && shown && !shown.candidate.ruledOutBy)
    return sentences(
      testInWords(run, ownReasonOf(trace, event, shown)),
      sourceInWords(frame, grid, pushed),
      `${nameAt(run, pushed.entry)} is pushed on to ${nameAt(run, entry)}.`,
      shown.name ? offerInWords(run, shown, event) : `It brings ${calculationOf(shown)}.`,
      changeInWords(run, event),
    );
  if (decision.isLast && isWeighing(decision) && !trace.isPushing)
    return settledInWords(frame, grid, event);
  const isUpdate =
    decision.rule !== 'only' && (!decision.isLast || trace.isPushing || !decision.isFirst);
  if (!isUpdate) return formulaInWords(frame, grid, event);
  if (decision.isAdjusted && event.weighed === event.weighedBefore)
    return `After line ${lineAt(run, entry)}, ${nameAt(run, entry)} is ${valueOf(run, entry)}.`;
  // The value came from an earlier candidate, and does not follow from the one that is ruled out.
  if (shown?.candidate.ruledOutBy)
    return sentences(
      candidateInWords(frame, grid, event, shown),
      `${nameAt(run, entry)} is now ${valueOf(run, entry)}.`,
    );
  const winner = !shown && event.weighed > event.weighedBefore && winnerInWords(trace, event);
  return sentences(
    shown && candidateInWords(frame, grid, event, shown),
    winner,
    changeInWords(run, event),
  );
}

export const writeInWords = (frame: ProgramFrame, grid: Grid, event: WriteEvent) =>
  sentences(storingInWords(frame, grid, event), bugInWords(frame.trace, grid, event));
