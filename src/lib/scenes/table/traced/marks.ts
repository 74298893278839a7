/** What a step marks in its table: the cell in hand, the cells that are read, and the arrows. */
import {
  isOutward,
  MOST_STEPPED,
  NONE,
  placeAt,
  placesOnPath,
  readsAt,
  stackAt,
  winningPath,
  type Grid,
  type ProgramFrame,
  type ProgramTrace,
  type Read,
} from '../../../program';
import type { Flow } from '../../../figures/table/look';
import type { Tone } from '../../../figures/tone';

export interface Marks {
  /** What the view follows. */
  focus: number;
  /** That cell is only where the view rests, and nothing is said of it. */
  isUnlit?: boolean;
  /** Between places. */
  flows: Flow<number>[];
  tones: Map<number, Tone>;
  /** Begun, and not yet finished. */
  waiting: Set<number>;
  /** From the answer backwards. */
  path: number[];
}

const PATH_TONE = 3;
const MOST_PUSHES = 8;

/** A few reads have a colour each, in the table and in the working. */
export const toneOf = (reads: Read[], at: number) =>
  (reads.length > MOST_STEPPED ? 1 : (at % 4) + 1) as Tone;

/** Of many reads, only the winners get an arrow. */
export function marksOfReads(to: number, reads: Read[], shown: number, isDone: boolean): Marks {
  const seen = reads
    .slice(0, shown)
    .map((read, at) => ({ ...read, tone: toneOf(reads, at), isLatest: at === shown - 1 }));
  const elsewhere = seen.filter(({ place }) => place !== NONE && place !== to);
  const flows = elsewhere.flatMap(({ place, lastPlace, won, tone, isLatest }): Flow<number>[] => {
    const isStrong = isDone ? won !== undefined : isLatest;
    if (reads.length > MOST_STEPPED && !(isDone && isStrong) && lastPlace === undefined) return [];
    return [{ from: place, until: lastPlace, to, tone, isStrong }];
  });
  const tones = new Map(
    elsewhere.flatMap(({ place, lastPlace, won = NONE, tone }): [number, Tone][] =>
      lastPlace === undefined ? [[place, tone]] : isDone ? [[won, tone]] : [],
    ),
  );
  return { focus: to, flows, tones, waiting: new Set(), path: [] };
}

/** The one cell that a write of a pushing table takes on, if that write is a push. */
export function pushedRead({ isPushing, run }: ProgramTrace, write: number, reads: Read[]) {
  const others = reads.filter(({ isOwn, place }) => !isOwn && place !== NONE);
  const isPush = isPushing && others.length === 1 && isOutward(run, write, others[0].entry);
  return isPush ? others[0] : undefined;
}

/** The cell in hand is the source, with an arrow to each cell that it has been pushed to. */
function pushesFrom(
  { trace, action, place }: ProgramFrame,
  grid: Grid,
  from: number,
  tone: Tone,
): Marks {
  const flows: Flow<number>[] = [{ from, to: place, tone, isStrong: true }];
  for (
    let before = action - 1;
    trace.actions[before] >= 0 && flows.length < MOST_PUSHES;
    before -= 1
  ) {
    const write = trace.actions[before];
    if (pushedRead(trace, write, readsAt(trace, grid, write))?.place !== from) break;
    flows.push({ from, to: placeAt(trace.run, grid, write), tone });
  }
  return {
    focus: from,
    flows: flows.reverse(),
    tones: new Map([[place, tone]]),
    waiting: new Set(),
    path: [],
  };
}

/** The cell that the table's last action is about, or else its first cell. */
export function lastPlaceOf({ run, actions }: ProgramTrace, grid: Grid): number {
  const write = actions.findLast((action) => action >= 0);
  return Math.max(0, write === undefined ? 0 : placeAt(run, grid, write));
}

function marksAtEnd(trace: ProgramTrace, grid: Grid): Marks {
  const { run } = trace;
  const reads = run.missingCell ? readsAt(trace, grid, run.missingCell.statement) : [];
  if (run.ending)
    return {
      ...marksOfReads(NONE, reads, reads.length, false),
      focus: lastPlaceOf(trace, grid),
      isUnlit: true,
      flows: [],
    };
  const path = placesOnPath(run, grid, winningPath(trace));
  return {
    focus: path[0] ?? lastPlaceOf(trace, grid),
    isUnlit: path.length === 0,
    flows: path
      .slice(1)
      .map((from, at) => ({ from, to: path[at], tone: PATH_TONE, isStrong: true })),
    tones: new Map(path.map((place) => [place, PATH_TONE])),
    waiting: new Set(),
    path,
  };
}

export function marksOf(frame: ProgramFrame, grid: Grid): Marks {
  const { trace, event, place } = frame;
  if (event.type === 'program-ended') return marksAtEnd(trace, grid);
  const marks = marksOfReads(place, [], 0, false);
  if (event.type === 'table-found') return marks;
  const open = stackAt(frame).filter(({ outcome }) => outcome === 'stored');
  const waiting = new Set(open.slice(0, 200).map(({ cell }) => placeAt(trace.run, grid, cell)));
  if ('reads' in event) {
    const { reads, shown, type } = event;
    const source = pushedRead(trace, event.entry, reads)?.place ?? NONE;
    const tone = toneOf(
      reads,
      Math.max(
        0,
        reads.findIndex(({ isOwn }) => isOwn),
      ),
    );
    if (source !== NONE && source !== place) return pushesFrom(frame, grid, source, tone);
    return { ...marksOfReads(place, reads, shown, type === 'cell-written'), waiting };
  }
  // A call is an arrow from the cell that needs it; an answer, an arrow back.
  const caller = open.find((call) => call !== event.call);
  const other = caller ? placeAt(trace.run, grid, caller.cell) : NONE;
  const ends =
    event.type === 'call-opened' ? { from: other, to: place } : { from: place, to: other };
  const tone = event.type === 'call-opened' ? 1 : 2;
  return {
    ...marks,
    waiting,
    flows: other === NONE || place === NONE || other === place ? [] : [{ ...ends, tone }],
  };
}
