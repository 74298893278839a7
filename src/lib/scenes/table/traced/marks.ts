/** What a step marks in a traced table: the cell in hand, the cells that are read, and the arrows. */
import { range } from '../../../base/numbers';
import type { Flow } from '../../../figures/table/look';
import { toneAt, type Tone } from '../../../figures/tone';
import {
  isPushFrom,
  isSkipAction,
  isWriteAction,
  choicesOf,
  decisionAt,
  FEW_READS,
  stretchesOf,
  type Decision,
  NONE,
  placeAt,
  placesOnPath,
  readsAt,
  stackAt,
  winningPath,
  type Grid,
  type ProgramFrame,
  type ProgramTrace,
  type StepRead,
} from '../../../program';
import type { CellMarks, TableStep } from '../picture';
import { candidateAt, candidateInHand, isWeighing, winnerOf } from './candidates';

interface StepMarks extends CellMarks, Pick<TableStep, 'focus' | 'isUnlit' | 'path'> {
  /** The cells whose calls have begun and not yet finished. */
  waiting: Set<number>;
}

const CALL_TONE = 1;
const RETURN_TONE = 2;
export const PATH_TONE = 3;
const MOST_PUSHES = 8;
const MOST_OUTLINED = 12;
const FEW_PAIRED_READS = 4;
const MOST_WAITING = 200;

/** Gives a read of another table a place, where the picture shows that table too. */
type Relocate = (read: StepRead) => StepRead;
const asItIs: Relocate = (read) => read;

const onlyFocus = (focus: number): StepMarks => ({
  focus,
  flows: [],
  tones: new Map(),
  waiting: new Set(),
  path: [],
});

/** A few reads have a colour each, in the table and in the working. Many reads share one. */
export const toneOf = (reads: StepRead[], at: number) =>
  toneAt(reads.length > FEW_READS ? 0 : reads.slice(0, at).filter(({ isOwn }) => !isOwn).length);

/** Adds a read's outline, and its arrow if it is given one. */
function addRead(
  marks: CellMarks,
  read: StepRead,
  flow: Omit<Flow<number>, 'from'>,
  hasArrow: boolean,
) {
  const { place, lastPlace, winningPlace } = read;
  if (place === NONE || place === flow.to) return;
  const isRange = lastPlace !== undefined;
  if (hasArrow || isRange) marks.flows.push({ ...flow, from: place, until: lastPlace });
  if (!isRange) marks.tones.set(place, flow.tone);
  else if (flow.isStrong && winningPlace !== undefined) marks.tones.set(winningPlace, flow.tone);
}

/** Marks the reads of one formula. Of many reads, only ranges and winners get an arrow. */
function marksOfReads(to: number, reads: StepRead[]): CellMarks {
  const marks: CellMarks = { flows: [], tones: new Map() };
  for (const [at, read] of reads.entries()) {
    const isStrong = read.winningPlace !== undefined || reads.length === 1;
    addRead(
      marks,
      read,
      { to, tone: toneOf(reads, at), isStrong },
      reads.length <= FEW_READS || isStrong,
    );
  }
  return marks;
}

/** Marks the first `weighed` candidates. If they are many, only the lit one has arrows. */
function marksOfCandidates(
  trace: ProgramTrace,
  grid: Grid,
  decision: Decision,
  weighed: number,
  lit: number | undefined,
  relocate: Relocate,
): CellMarks {
  const to = placeAt(trace.run, grid, decision.write);
  const marks: CellMarks = { flows: [], tones: new Map() };
  const others = range(Math.max(0, weighed - MOST_OUTLINED), weighed - 1).filter(
    (at) => at !== lit,
  );
  const shown = [...others, ...(lit === undefined ? [] : [lit])].map((at) =>
    candidateAt(trace, decision, at),
  );
  const readCount = shown.flatMap(({ reads }) => reads).length;
  // Arrows that come in pairs, as from the two parts of a stretch, soon lie on top of each other.
  const isFew = readCount <= (readCount > shown.length ? FEW_PAIRED_READS : FEW_READS);
  for (const { candidate, position, tone, reads } of shown) {
    const isStrong = position === lit;
    const flow = { to, tone, isStrong, tag: `${position + 1}` };
    for (const read of readsAt(trace, grid, candidate.write, reads).map(relocate))
      addRead(marks, read, flow, isFew || (isStrong && reads.length <= FEW_READS));
  }
  return marks;
}

/** All that a write read, with its winner. */
export function marksOfWrite(
  trace: ProgramTrace,
  grid: Grid,
  write: number,
  known?: Decision,
  relocate = asItIs,
) {
  const decision = known ?? decisionAt(trace, write);
  if (!isWeighing(decision))
    return marksOfReads(placeAt(trace.run, grid, write), readsAt(trace, grid, write).map(relocate));
  const winner = winnerOf(trace, decision)?.position;
  return marksOfCandidates(trace, grid, decision, decision.candidates.length, winner, relocate);
}

/** If a write pushes one cell's value on to another cell, the read of that value. */
export function pushedRead({ isPushing, run }: ProgramTrace, write: number, reads: StepRead[]) {
  const others = reads.filter(({ isOwn, place }) => !isOwn && place !== NONE);
  const isPush = isPushing && others.length === 1 && isPushFrom(run, write, others[0].entry);
  return isPush ? others[0] : undefined;
}

/** The cell in hand is the source, with an arrow to each cell that it has been pushed to. */
function marksOfPushes(frame: ProgramFrame, grid: Grid, source: number, tone: Tone): StepMarks {
  const { trace, actionIndex, place } = frame;
  const flows: Flow<number>[] = [{ from: source, to: place, tone, isStrong: true }];
  for (let before = actionIndex - 1; before >= 0 && flows.length < MOST_PUSHES; before -= 1) {
    const write = trace.actions[before];
    if (isSkipAction(write)) continue;
    if (!isWriteAction(write)) break;
    if (pushedRead(trace, write, readsAt(trace, grid, write))?.place !== source) break;
    flows.unshift({ from: source, to: placeAt(trace.run, grid, write), tone });
  }
  return { ...onlyFocus(source), flows, tones: new Map([[place, tone]]) };
}

/** The cell that was written last, or else the table's first cell. */
function lastPlaceOf({ run, actions }: ProgramTrace, grid: Grid): number {
  const write = actions.findLast(isWriteAction);
  return write === undefined ? 0 : Math.max(0, placeAt(run, grid, write));
}

/** The place of the cell that the printed answer came from, or `NONE`. */
export const answerPlaceOf = ({ run, grid, answer }: ProgramTrace) =>
  grid && answer ? placeAt(run, grid, answer.entry, answer.key, answer.container) : NONE;

function marksAtEnd(trace: ProgramTrace, grid: Grid): StepMarks {
  const { run } = trace;
  if (run.ending) {
    const reads = run.missingCell ? readsAt(trace, grid, run.missingCell.statement) : [];
    const { tones } = marksOfReads(NONE, reads);
    return { ...onlyFocus(lastPlaceOf(trace, grid)), tones, isUnlit: true };
  }
  const path = placesOnPath(run, grid, winningPath(trace));
  if (path.length === 0) return { ...onlyFocus(lastPlaceOf(trace, grid)), isUnlit: true };
  // A stretch that is split comes from two cells, so its winners make a tree.
  const splits = stretchesOf(trace) ? choicesOf(trace) : [];
  const links =
    splits.length > 0
      ? splits.flatMap(({ place, sources }) => sources.map((from) => ({ from, to: place })))
      : path.slice(1).map((from, at) => ({ from, to: path[at] }));
  const places = [path[0], ...links.map(({ from }) => from)];
  return {
    ...onlyFocus(path[0]),
    flows: links.map((link) => ({ ...link, tone: PATH_TONE, isStrong: true })),
    tones: new Map(places.map((place) => [place, PATH_TONE])),
    path,
  };
}

/** A call is a dotted arrow from the cell that needs it, and an answer is an arrow back. */
function flowsOfCall(caller: number, called: number, isOpening: boolean): Flow<number>[] {
  if (caller === NONE || called === NONE || caller === called) return [];
  return isOpening
    ? [{ from: caller, to: called, tone: CALL_TONE, isDotted: true }]
    : [{ from: called, to: caller, tone: RETURN_TONE }];
}

export function marksOf(frame: ProgramFrame, grid: Grid, relocate = asItIs): StepMarks {
  const { trace, event, place } = frame;
  if (event.type === 'program-ended') return marksAtEnd(trace, grid);
  if (event.type === 'table-found' || event.type === 'cell-skipped') return onlyFocus(place);
  const openCalls = stackAt(frame).filter(
    ({ outcome, isCellForeign }) => outcome === 'stored' && !isCellForeign,
  );
  const waiting = new Set(
    openCalls.slice(0, MOST_WAITING).map(({ cell }) => placeAt(trace.run, grid, cell)),
  );
  if ('call' in event) {
    const caller = openCalls.find((call) => call !== event.call);
    const callerPlace = caller ? placeAt(trace.run, grid, caller.cell) : NONE;
    const flows = flowsOfCall(callerPlace, place, event.type === 'call-opened');
    return { ...onlyFocus(place), waiting, flows };
  }
  const { entry, reads, type, decision, weighed } = event;
  const inHand = candidateInHand(trace, event);
  const pusher = inHand?.candidate.ruledOutBy ? winnerOf(trace, decision) : inHand;
  const source = pushedRead(trace, entry, reads)?.place;
  if (source !== undefined && source !== place && type === 'cell-written')
    return marksOfPushes(frame, grid, source, pusher?.tone ?? toneAt(0));
  const isWhole = type === 'cell-written' && !(inHand && isWeighing(decision));
  const marks =
    isWhole || (type === 'cell-read' && !isWeighing(decision))
      ? marksOfWrite(trace, grid, entry, decision, relocate)
      : marksOfCandidates(trace, grid, decision, weighed, inHand?.position, relocate);
  return { ...onlyFocus(place), ...marks, waiting };
}
