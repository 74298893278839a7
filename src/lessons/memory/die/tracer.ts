import { fillTable } from '$lib/engines/table/bottom-up';
import { TableSteps } from '$lib/engines/table/steps';
import { quantityAt, quantityOf } from '$lib/engines/table/working';
import { listsReader } from '$lib/trace/lists-reader';
import { range, type Quantity } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { seeded } from '$lib/base/random';
import { smallTracer } from '$lib/trace/small-tracer';
import { plain } from '$lib/base/text';
import type { Reader, ReportProgress } from '$lib/trace/tracer';
import Fraction from 'fraction.js';
import { recurrenceOf } from './recurrence';
import { playOne } from './rolls';

/** How many times the reader has rolled. */
export type DieOptions = { rolled: string };

/** What a state might remember. */
export const MEMORIES = ['rolls', 'last', 'set', 'count'] as const;
export type Memory = (typeof MEMORIES)[number];

/** A cell's equation, E = `fixed` + `repeats` × E. `fixed` is 1 + `fresh` × `before`. */
export interface Equation {
  missing: number;
  fresh: Quantity;
  repeats: Quantity;
  before: Quantity;
  fixed: Quantity;
}

export type DieEvent =
  | { type: 'die-shown'; faces: number; seed: number }
  | { type: 'state-asked' }
  /** Two games on a die of `faces` faces that test a choice, and how many states it would need. */
  | {
      type: 'state-judged';
      memory: Memory;
      faces: number;
      games: number[][];
      missing: number[];
      states?: number;
    }
  | ({
      type:
        'cell-opened' | 'new-weighed' | 'repeat-weighed' | 'equation-written' | 'equation-gathered';
    } & Equation)
  | ({ type: 'cell-solved'; missing: number; equation?: Equation } & Quantity)
  | ({ type: 'answer-found' } & Quantity)
  /** `tally` counts the games by their length, rounded to a multiple of `stride`. */
  | {
      type: 'games-played';
      games: number;
      mean: number;
      expected: number;
      stride: number;
      tally: number[];
    };

export interface DieFrame {
  event: DieEvent;
  faces: number;
  /** By faces missing, so far. */
  values: Quantity[];
  /** The cells solved so far, but the first. */
  equations: Equation[];
}

const MOST_FACES = 100;
/** The cells whose equations are solved a line at a time. */
const WORKED = 2;
const GAMES = [100, 10_000];

const lists = listsReader(
  { faces: { least: 1, most: MOST_FACES } },
  'Type the number of faces, such as 6.',
);
const reader: Reader<number> = {
  read(text, settings) {
    // Blanking the usual words keeps every offset.
    const bare = plain(text).replace(
      /\b[dn](?=\s*[=:]?\s*\d)|-?\b(sided?|sides|face|die|a)\b/gi,
      (word) => ' '.repeat(word.length),
    );
    return lists.read(bare, settings).map(({ faces }) => faces[0]);
  },
  describe: (faces) => `A die with ${counted(faces, 'face')}`,
};

function* judgeStates(given: number): Generator<DieEvent> {
  // A smaller die has too few games to tell the choices apart.
  const faces = given < 3 ? 6 : given;
  const many = range(1, Math.min(faces - 1, 5));
  const last = many.length;
  const tests: Record<Memory, [games: number[][], states?: number]> = {
    rolls: [[many, many.map(() => last)]],
    last: [[many, [last]]],
    set: [
      [
        [1, 2],
        [faces, faces - 1],
      ],
      2 ** faces,
    ],
    count: [
      [
        [1, 2],
        [faces, faces, faces - 1, faces],
      ],
      faces + 1,
    ],
  };
  for (const memory of MEMORIES) {
    const [games, states] = tests[memory];
    const missing = games.map((rolls) => faces - new Set(rolls).size);
    yield { type: 'state-judged', memory, faces, games, missing, states };
  }
}

function* fillRow(faces: number): Generator<DieEvent, Quantity> {
  const recurrence = recurrenceOf(faces);
  const steps = new TableSteps(recurrence, fillTable(recurrence, true));
  yield { type: 'cell-solved', missing: 0, ...quantityAt(steps.table, 0) };
  for (const missing of range(1, faces)) {
    const [
      {
        weight: fresh,
        reads: [before],
      },
      { weight: repeats, isPossible },
    ] = steps.termsOf({ missing });
    const fixed = quantityOf(new Fraction(before.exact ?? 0).mul(fresh.exact ?? 0).add(1));
    const equation = { missing, fresh, repeats, before, fixed };
    yield { type: 'cell-opened', ...equation };
    if (missing <= WORKED && isPossible)
      for (const type of [
        'new-weighed',
        'repeat-weighed',
        'equation-written',
        'equation-gathered',
      ] as const)
        yield { type, ...equation };
    yield { type: 'cell-solved', missing, equation, ...quantityAt(steps.table, missing) };
  }
  return quantityAt(steps.table, faces);
}

function* simulate(
  faces: number,
  seed: number,
  expected: number,
  report: ReportProgress,
): Generator<DieEvent> {
  const random = seeded(seed);
  const stride = Math.ceil(expected / 20);
  const most = Math.max(...GAMES);
  const tally: number[] = [];
  let rolls = 0;
  for (let games = 1; games <= most; games += 1) {
    const { length } = playOne(faces, random);
    const bar = stride * Math.round(length / stride);
    tally[bar] = (tally[bar] ?? 0) + 1;
    rolls += length;
    if (games % 500 === 0) report(games / most);
    if (GAMES.includes(games))
      yield {
        type: 'games-played',
        games,
        mean: rolls / games,
        expected,
        stride,
        tally: Array.from(tally, (count = 0) => count),
      };
  }
}

const WORDS: Partial<Record<DieEvent['type'], string>> = {
  'die-shown': 'try',
  'state-asked': 'state',
  'cell-opened': 'open',
  'new-weighed': 'new',
  'repeat-weighed': 'repeat',
  'equation-written': 'equation',
  'equation-gathered': 'gather',
  'cell-solved': 'cell',
  'answer-found': 'answer',
};

const tracer = smallTracer<number, DieEvent, DieFrame, DieOptions>({
  reader,
  options: { rolled: { initial: '0', displayOnly: true, perInput: true } },
  isHeavy: (faces) => faces > 20,
  *solve(faces, { seed }, report) {
    yield { type: 'die-shown', faces, seed };
    yield { type: 'state-asked' };
    yield* judgeStates(faces);
    const answer = yield* fillRow(faces);
    yield { type: 'answer-found', ...answer };
    yield* simulate(faces, seed, answer.value, report);
  },
  fold(past, faces) {
    const solved = past.filter((event) => event.type === 'cell-solved');
    return {
      event: past[past.length - 1],
      faces,
      values: solved.map(({ value, exact }) => ({ value, exact })),
      equations: solved.flatMap(({ equation }) => equation ?? []),
    };
  },
  moment(event) {
    if (event.type === 'state-judged') return `state-${event.memory}`;
    if (event.type === 'games-played') return `games-${event.games}`;
    return `${WORDS[event.type]}${'missing' in event ? `-${event.missing}` : ''}`;
  },
  landmark(event) {
    if (event.type === 'cell-solved' && event.missing === 0) return 'filling the row';
    if (event.type === 'games-played' && event.games === GAMES[0]) return 'simulation';
    return { 'die-shown': 'your rolls', 'state-asked': 'choosing a state' }[event.type as string];
  },
});

export default {
  ...tracer,
  result: ({ events }) => events.find((event) => event.type === 'answer-found')?.value,
} satisfies typeof tracer;
