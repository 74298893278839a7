import { distinct } from '$lib/engines/game/game';
import { listed, range } from '$lib/base/numbers';
import { smallTracer } from '$lib/trace/small-tracer';
import { plain } from '$lib/base/text';
import type { ReportDoubt } from '$lib/trace/tracer';
import {
  GAME_OPTIONS,
  gameFrame,
  isGameEvent,
  playGame,
  sideBySide,
  type GameEvent,
  type GameFrame,
  type GameOptions,
} from '$lib/engines/game/match';
import { describePiles } from '../model/piles';
import { readCounts, readPileGames } from '../model/read-piles';
import { grundyRow, leavesOf, MOST_SEARCHED, periodOf, takingGame } from '../model/subtraction';

export interface Subtraction {
  /** How many coins a move may take. */
  takes: number[];
  piles: number[];
}

export type SubtractionOptions = GameOptions & { reveal: 'off' | 'on' };

export type RowEvent =
  | { type: 'row-opened'; length: number }
  | { type: 'pile-valued'; size: number; leaves: number[]; value: number }
  | { type: 'period-found'; start: number; length: number }
  | { type: 'period-missed'; searched: number }
  | { type: 'piles-added'; values: number[]; xor: number };

export interface RowFrame {
  event: RowEvent;
  length: number;
  /** The values so far. */
  row: number[];
  period?: { start: number; length: number };
}

/** A game being tried, or the row that solves it. */
export type SubtractionFrame = Subtraction & ({ game: GameFrame<number[]> } | RowFrame);

const example = 'take 3 4 5 from 14';
const TAKES = { noun: 'move', least: 1, most: 100, mostMany: 12, example };
const PILES = { noun: 'pile', least: 0, most: 1000, mostMany: 6, example };
/** The editorial's exercise asks for piles up to 20. */
const SHORTEST_ROW = 20;
const LONGEST_ROW = 47;

const USUAL_TAKES = [3, 4, 5];

const spell = (takes: number[], piles: string) => `take ${takes.join(' ')} from ${piles}`;

function read(typed: string, _: unknown, ondoubt?: ReportDoubt): Subtraction[] {
  const divider = /\b(from|piles?|heaps?)\b|[|/;\n]/i.exec(plain(typed).trimEnd());
  const cut = divider?.index ?? (/take|move/i.test(typed) ? typed.length : 0);
  const start = cut + (divider?.[0].length ?? 0);
  const takes = /\d/.test(plain(typed.slice(0, cut)))
    ? readCounts(typed.slice(0, cut), TAKES)
    : USUAL_TAKES;
  if (cut > 0 && cut === typed.length) return [{ takes: distinct(takes), piles: [SHORTEST_ROW] }];
  // Blanking what comes before the piles keeps their offsets.
  const games = readPileGames(' '.repeat(start) + typed.slice(start), PILES, (message, fixes) =>
    ondoubt?.(
      message,
      fixes.map((fix) => ({ ...fix, text: spell(takes, fix.text) })),
    ),
  );
  if (/^\s*\d+\s*\n/.test(typed) && takes[0] === games[0].length) {
    const text = spell(USUAL_TAKES, games[0].join(' '));
    ondoubt?.(`Read as a move that takes ${takes[0]}, and then the piles.`, [
      { label: 'Read as a count of piles', text },
    ]);
  }
  return games.map((piles) => ({ takes: distinct(takes), piles }));
}

function* solveRow({ takes, piles }: Subtraction): Generator<RowEvent> {
  const period = periodOf(takes);
  const most = Math.max(
    SHORTEST_ROW,
    ...piles,
    Math.min(
      period ? period.start + 2 * period.length - 1 : 0,
      Math.max(LONGEST_ROW, Math.max(...takes) > 12 ? 4 * Math.max(...takes) : 0),
    ),
  );
  const row = grundyRow(takes, most);
  yield { type: 'row-opened', length: row.length };
  for (const size of range(0, most))
    yield { type: 'pile-valued', size, leaves: leavesOf(takes, size), value: row[size] };
  yield period
    ? { type: 'period-found', ...period }
    : { type: 'period-missed', searched: MOST_SEARCHED };
  yield {
    type: 'piles-added',
    values: piles.map((size) => row[size]),
    xor: sideBySide(takingGame(takes)).value(piles),
  };
}

type Event = RowEvent | GameEvent<number[]>;

export default smallTracer<Subtraction, Event, SubtractionFrame, SubtractionOptions>({
  reader: {
    read,
    describe: ({ takes, piles }) => `${describePiles(piles)}; take ${listed(takes, 'or')}`,
  },
  isHeavy: ({ takes }, { options }) => options.reveal === 'on' && Math.max(...takes) > 12,
  options: { ...GAME_OPTIONS, reveal: { initial: 'off', values: ['off', 'on'] } },
  solve: (input, settings) =>
    settings.options.reveal === 'on'
      ? solveRow(input)
      : playGame(sideBySide(takingGame(input.takes)), input.piles, settings),
  fold(past, input) {
    const event = past[past.length - 1];
    if (isGameEvent(event))
      return {
        ...input,
        game: gameFrame(
          sideBySide(takingGame(input.takes)),
          past.filter((one) => isGameEvent(one)),
        ),
      };
    return {
      ...input,
      event,
      length: past.find((one) => one.type === 'row-opened')?.length ?? 0,
      row: past.filter((one) => one.type === 'pile-valued').map(({ value }) => value),
      period: past.find((one) => one.type === 'period-found'),
    };
  },
  moment: (event) =>
    event.type === 'pile-valued'
      ? `pile-${event.size}`
      : event.type.startsWith('period')
        ? 'period'
        : undefined,
});
