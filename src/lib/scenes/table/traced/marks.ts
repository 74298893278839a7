/** What a step marks in a traced table: the cell in hand, the cells that are read, and the arrows. */
import type { Flow } from '../../../figures/table/look';
import { toneAt, type Tone } from '../../../figures/tone';
import {
  isCallAction,
  isPushFrom,
  isWriteAction,
  MOST_READ_STEPS,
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

interface StepMarks extends CellMarks, Pick<TableStep, 'focus' | 'isUnlit' | 'path'> {
  /** The cells whose calls have begun and not yet finished. */
  waiting: Set<number>;
}

const CALL_TONE = 1;
const RETURN_TONE = 2;
const PATH_TONE = 3;
const MOST_PUSHES = 8;
const MOST_WAITING = 200;

const onlyFocus = (focus: number): StepMarks => ({
  focus,
  flows: [],
  tones: new Map(),
  waiting: new Set(),
  path: [],
});

/** A few reads have a colour each, in the table and in the working. Many reads share one. */
export const toneOf = (reads: StepRead[], at: number) =>
  toneAt(reads.length > MOST_READ_STEPS ? 0 : at);

/** Marks the first `shown` reads of a write to `to`. Of many reads, only ranges and winners get an arrow. */
export function marksOfReads(
  to: number,
  reads: StepRead[],
  shown: number,
  isDone: boolean,
): CellMarks {
  const flows: Flow<number>[] = [];
  const tones = new Map<number, Tone>();
  for (const [at, { place, lastPlace, winningPlace }] of reads.slice(0, shown).entries()) {
    if (place === NONE || place === to) continue;
    const tone = toneOf(reads, at);
    const isRange = lastPlace !== undefined;
    const hasWon = isDone && winningPlace !== undefined;
    const isStrong = isDone ? hasWon : at === shown - 1;
    if (reads.length <= MOST_READ_STEPS || isRange || hasWon)
      flows.push({ from: place, until: lastPlace, to, tone, isStrong });
    if (!isRange) tones.set(place, tone);
    else if (hasWon) tones.set(winningPlace, tone);
  }
  return { flows, tones };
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
    const isCall = isCallAction(write);
    if (isCall || pushedRead(trace, write, readsAt(trace, grid, write))?.place !== source) break;
    flows.unshift({ from: source, to: placeAt(trace.run, grid, write), tone });
  }
  return { ...onlyFocus(source), flows, tones: new Map([[place, tone]]) };
}

/** The cell that was written last, or else the table's first cell. */
function lastPlaceOf({ run, actions }: ProgramTrace, grid: Grid): number {
  const write = actions.findLast(isWriteAction);
  return write === undefined ? 0 : Math.max(0, placeAt(run, grid, write));
}

function marksAtEnd(trace: ProgramTrace, grid: Grid): StepMarks {
  const { run } = trace;
  if (run.ending) {
    const reads = run.missingCell ? readsAt(trace, grid, run.missingCell.statement) : [];
    const { tones } = marksOfReads(NONE, reads, reads.length, false);
    return { ...onlyFocus(lastPlaceOf(trace, grid)), tones, isUnlit: true };
  }
  const path = placesOnPath(run, grid, winningPath(trace));
  if (path.length === 0) return { ...onlyFocus(lastPlaceOf(trace, grid)), isUnlit: true };
  return {
    ...onlyFocus(path[0]),
    flows: path
      .slice(1)
      .map((from, at) => ({ from, to: path[at], tone: PATH_TONE, isStrong: true })),
    tones: new Map(path.map((place) => [place, PATH_TONE])),
    path,
  };
}

/** A call is an arrow from the cell that needs it, and an answer is an arrow back. */
function flowsOfCall(caller: number, called: number, isOpening: boolean): Flow<number>[] {
  if (caller === NONE || called === NONE || caller === called) return [];
  return isOpening
    ? [{ from: caller, to: called, tone: CALL_TONE }]
    : [{ from: called, to: caller, tone: RETURN_TONE }];
}

export function marksOf(frame: ProgramFrame, grid: Grid): StepMarks {
  const { trace, event, place } = frame;
  if (event.type === 'program-ended') return marksAtEnd(trace, grid);
  if (event.type === 'table-found') return onlyFocus(place);
  const openCalls = stackAt(frame).filter(({ outcome }) => outcome === 'stored');
  const waiting = new Set(
    openCalls.slice(0, MOST_WAITING).map(({ cell }) => placeAt(trace.run, grid, cell)),
  );
  if ('call' in event) {
    const caller = openCalls.find((call) => call !== event.call);
    const callerPlace = caller ? placeAt(trace.run, grid, caller.cell) : NONE;
    const flows = flowsOfCall(callerPlace, place, event.type === 'call-opened');
    return { ...onlyFocus(place), waiting, flows };
  }
  const { reads, shown, type } = event;
  const source = pushedRead(trace, event.entry, reads)?.place;
  if (source !== undefined && source !== place) {
    const ownRead = reads.findIndex(({ isOwn }) => isOwn);
    return marksOfPushes(frame, grid, source, toneOf(reads, Math.max(0, ownRead)));
  }
  return {
    ...onlyFocus(place),
    ...marksOfReads(place, reads, shown, type === 'cell-written'),
    waiting,
  };
}
