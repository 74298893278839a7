import { Analysis } from '$lib/engines/game/game';
import {
  GAME_OPTIONS,
  gameFrame,
  playGame,
  sideBySide,
  winningMoves,
  type GameEvent,
  type GameFrame,
  type GameOptions,
} from '$lib/engines/game/match';
import { listed, range, sum } from '$lib/base/numbers';
import { plural } from '$lib/trace/numbers';
import { InputError } from '$lib/base/input-error';
import { smallTracer } from '$lib/trace/small-tracer';
import type { Reader } from '$lib/trace/tracer';
import { readPileGames } from '../model/read-piles';
import { KAYLES } from './rules';

/** A move in one row: the pins that it leaves on either side, their values, and the xor of those. */
export interface Split {
  sides: number[];
  values: number[];
  xor: number;
}

export type KaylesEvent =
  /** The reader's own game is one step, so that the solution's steps stay where they are. */
  | { type: 'game-played'; events: GameEvent<number[]>[] }
  | { type: 'split-shown'; pins: number; sides: number[]; length: number }
  | ({ type: 'move-valued'; pins: number; number: number } & Split)
  | { type: 'row-valued'; pins: number; splits: Split[]; value: number }
  | { type: 'winner-found'; values: number[]; grundy: number; move?: string };

/** `highlight` names a move by the row's length and the pins left on either side, as in `6-1_4`. */
export type KaylesOptions = GameOptions & { highlight: string };

export interface KaylesFrame {
  event: KaylesEvent;
  rows: number[];
  game?: GameFrame<number[]>;
  length: number;
  /** By number of pins, so far. */
  valued: Extract<KaylesEvent, { type: 'row-valued' }>[];
  /** The row in hand, and its moves so far. */
  pins?: number;
  splits: Split[];
  /** What a question keeps back: the last move's xor, or the row's value. */
  asked?: 'xor' | 'value';
}

/** The move that the picture and the caption single out, if there is one at this step. */
export function highlightedMove({ event, splits }: KaylesFrame, { highlight }: KaylesOptions) {
  if (event.type === 'move-valued') return splits.at(-1);
  if (event.type !== 'row-valued') return undefined;
  return splits.find(({ sides }) => `${event.pins}-${sides.join('_')}` === highlight);
}

const MOST_PINS = 100;
const ROWS = { noun: 'row', unit: 'pins', least: 0, most: MOST_PINS, mostMany: 6, example: '4 7' };
/** The first row that is not worth its length. Its moves come one a step. */
const WORKED = 4;
const SHORTEST = 7;

const reader: Reader<number[]> = {
  read(text, _, ondoubt) {
    const games = readPileGames(text, ROWS, ondoubt);
    if (games.some((rows) => sum(rows) > MOST_PINS))
      throw new InputError(`The limit here is ${MOST_PINS} pins in all. Shorten a row.`);
    return games;
  },
  describe: (rows) =>
    `${rows.length > 1 ? 'Rows' : 'A row'} of ${listed(rows)} ${plural(rows.length > 1 ? 2 : rows[0], 'pin')}`,
};

const tracer = smallTracer<number[], KaylesEvent, KaylesFrame, KaylesOptions>({
  reader,
  options: { ...GAME_OPTIONS, highlight: { initial: '', displayOnly: true } },
  *solve(rows, settings) {
    const analysis = new Analysis(KAYLES);
    const rules = sideBySide(KAYLES);
    yield { type: 'game-played', events: [...playGame(rules, rows, settings)] };
    const longest = Math.max(SHORTEST, ...rows);
    yield {
      type: 'split-shown',
      pins: SHORTEST,
      sides: [...KAYLES.moves(SHORTEST)][2],
      length: longest + 1,
    };
    for (const pins of range(0, longest)) {
      // A mirrored move leaves the same two rows.
      const splits = [...KAYLES.moves(pins)]
        .filter(([left, right]) => left <= right)
        .map((sides) => ({
          sides,
          values: sides.map((side) => analysis.valueOf(side)),
          xor: analysis.valueOf(...sides),
        }));
      for (const [index, split] of pins === WORKED ? splits.entries() : [])
        yield { type: 'move-valued', pins, number: index + 1, ...split };
      yield { type: 'row-valued', pins, splits, value: analysis.valueOf(pins) };
    }
    yield {
      type: 'winner-found',
      values: rows.map((pins) => analysis.valueOf(pins)),
      grundy: rules.value(rows),
      move: winningMoves(rules, rows).at(0),
    };
  },
  fold(past, rows) {
    const event = past[past.length - 1];
    const tried = past.filter((one) => one.type === 'move-valued');
    return {
      event,
      rows,
      game: event.type === 'game-played' ? gameFrame(sideBySide(KAYLES), event.events) : undefined,
      length: past.find((one) => one.type === 'split-shown')?.length ?? 0,
      valued: past.filter((one) => one.type === 'row-valued'),
      pins: 'pins' in event ? event.pins : undefined,
      splits:
        event.type === 'row-valued' ? event.splits : event.type === 'move-valued' ? tried : [],
    };
  },
  moment(event) {
    if (event.type === 'row-valued') return `value-${event.pins}`;
    if (event.type === 'move-valued') return `move-${event.number}`;
    return { 'game-played': 'play', 'split-shown': 'split', 'winner-found': 'winner' }[event.type];
  },
  landmark: ({ type }) =>
    ({ 'game-played': 'your game', 'split-shown': 'the solution' })[type as string],
});

export default {
  ...tracer,
  result: ({ events }) => events.find((event) => event.type === 'winner-found')?.grundy,
} satisfies typeof tracer;
