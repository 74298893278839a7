/** What a step marks in its table: the cell in hand, the cells that are read, and the arrows. */
import { placesOnPath } from '../../../engines/python/answer';
import { readsAt, stackAt, type ProgramFrame, type Read } from '../../../engines/python/frames';
import { placeAt, type Grid } from '../../../engines/python/grid';
import { NONE } from '../../../engines/python/ledger';
import { winningPath, type ProgramTrace } from '../../../engines/python/trace';
import { isOutward, MOST_STEPPED } from '../../../engines/python/writes';
import type { Flow } from '../../../figures/table/look';
import type { Tone } from '../../../stage/scene';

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
  { trace, act, place }: ProgramFrame,
  grid: Grid,
  from: number,
  tone: Tone,
): Marks {
  const flows: Flow<number>[] = [{ from, to: place, tone, isStrong: true }];
  for (let before = act - 1; trace.acts[before] >= 0 && flows.length < MOST_PUSHES; before -= 1) {
    const write = trace.acts[before];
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

/** The cell that the table's last act is about, or else its first cell. */
export function lastPlaceOf({ run, acts }: ProgramTrace, grid: Grid): number {
  const write = acts.findLast((act) => act >= 0);
  return Math.max(0, write === undefined ? 0 : placeAt(run, grid, write));
}

function marksAtEnd(trace: ProgramTrace, grid: Grid): Marks {
  const { run } = trace;
  const reads = run.fall ? readsAt(trace, grid, run.fall.statement) : [];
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
  const { trace, moment, place } = frame;
  if (moment.type === 'program-ended') return marksAtEnd(trace, grid);
  const marks = marksOfReads(place, [], 0, false);
  if (moment.type === 'table-found') return marks;
  const open = stackAt(frame).filter(({ outcome }) => outcome === 'stored');
  const waiting = new Set(open.slice(0, 200).map(({ cell }) => placeAt(trace.run, grid, cell)));
  if ('reads' in moment) {
    const { reads, shown, type } = moment;
    const source = pushedRead(trace, moment.entry, reads)?.place ?? NONE;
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
  const caller = open.find((call) => call !== moment.call);
  const other = caller ? placeAt(trace.run, grid, caller.cell) : NONE;
  const ends =
    moment.type === 'call-opened' ? { from: other, to: place } : { from: place, to: other };
  const tone = moment.type === 'call-opened' ? 1 : 2;
  return {
    ...marks,
    waiting,
    flows: other === NONE || place === NONE || other === place ? [] : [{ ...ends, tone }],
  };
}
