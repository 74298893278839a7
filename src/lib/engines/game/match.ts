/** A game played against the computer, or between two people. */
import { freshSeed, seeded } from '../../base/random';
import { quote, InputError } from '../../base/input-error';
import { smallTracer } from '../../trace/small-tracer';
import type { OptionRules, Reader, Settings } from '../../trace/tracer';
import { Analysis, type Game } from './game';

/** A move is a short code without dots, which links hold. */
export interface GameRules<Position> {
  moves(position: Position): string[];
  after(position: Position, move: string): Position;
  /** The Grundy value: 0 exactly when the player to move loses. */
  value(position: Position): number;
}

/** The rules for a game's parts side by side. A move names a part, from 1, and what is left of it. */
export function sideBySide<Position>(game: Game<Position>): GameRules<Position[]> {
  const analysis = new Analysis(game);
  const movesByPart = new Map<string, Map<string, Position[]>>();
  const codeOf = (left: Position[]) => left.map((part) => analysis.keyOf(part)).join('_');
  /** What each move from one part leaves, by its code. */
  function movesFrom(part: Position) {
    const key = analysis.keyOf(part);
    if (!movesByPart.has(key))
      movesByPart.set(key, new Map(Array.from(game.moves(part), (left) => [codeOf(left), left])));
    return movesByPart.get(key)!;
  }
  return {
    moves: (parts) =>
      parts.flatMap((part, place) =>
        Array.from(movesFrom(part).keys(), (code) => `${place + 1}-${code}`),
      ),
    after(parts, move) {
      const [, number, code] = move.match(/^(\d+)-(.*)$/s) ?? [];
      const place = Number(number) - 1;
      const left = place in parts ? movesFrom(parts[place]).get(code) : undefined;
      return left ? parts.toSpliced(place, 1, ...left) : parts;
    },
    value: (parts) => analysis.valueOf(...parts),
  };
}

/** The player in seat 0 moves first. */
export type Seat = 0 | 1;

const seatAt = (turn: number): Seat => (turn % 2 === 0 ? 0 : 1);

export interface Turn<Position> {
  type: 'move-made';
  seat: Seat;
  move: string;
  from: Position;
  position: Position;
  /** The value before the move. */
  before: number;
  value: number;
}

export type GameEvent<Position> =
  /** `machine` is the computer's seat, if it plays. */
  | { type: 'game-started'; position: Position; value: number; machine?: Seat }
  | Turn<Position>
  | { type: 'game-won'; seat: Seat };

/** Tells a game's events from those of a scene that also explains the game. */
export const isGameEvent = <Event extends { type: string }>(
  event: Event,
): event is Extract<Event, { type: GameEvent<unknown>['type'] }> =>
  ['game-started', 'move-made', 'game-won'].includes(event.type);

export interface GameFrame<Position> {
  event: GameEvent<Position>;
  position: Position;
  value: number;
  turns: Turn<Position>[];
  toMove: Seat;
  machine?: Seat;
  /** The moves that a person may make now. */
  moves: string[];
  winningMoves: string[];
  /** In a finished game, the index of the loser's last turn that began from a won position. */
  blunder?: number;
}

export type GameOptions = {
  opponent: 'perfect' | 'erring' | 'person';
  side: 'first' | 'second';
  moves: string;
  luck: string;
};

export const GAME_OPTIONS: OptionRules<GameOptions> = {
  opponent: { initial: 'perfect', values: ['perfect', 'erring', 'person'] },
  side: { initial: 'first', values: ['first', 'second'] },
  moves: { initial: '', perInput: true },
  /** Stands in for the seed in the erring opponent's next move. */
  luck: { initial: '', perInput: true },
};

/** The options for a game with these moves made. The erring opponent's reply is drawn anew. */
export const afterMoves = ({ opponent }: GameOptions, moves: string[]) => ({
  moves: moves.join('.'),
  luck: opponent === 'erring' ? String(freshSeed()) : '',
});

/** How often the erring opponent moves at random. */
const ERROR_RATE = 0.4;
/** From a lost position, the computer compares at most this many moves. */
const MOST_COMPARED = 2000;
/** Each turn adds this prime to the seed, so that it draws other numbers than the turn before. */
const SEED_STRIDE = 7919;

export const winningMoves = <Position>(rules: GameRules<Position>, position: Position) =>
  rules.moves(position).filter((move) => rules.value(rules.after(position, move)) === 0);

/** A winning move if there is one, or else the move that leaves the most ways to go wrong. */
export function bestMove<Position>(rules: GameRules<Position>, position: Position): string {
  const [winning] = winningMoves(rules, position);
  if (winning) return winning;
  const moves = rules.moves(position).slice(0, MOST_COMPARED);
  const replyCounts = moves.map((move) => rules.moves(rules.after(position, move)).length);
  return moves[replyCounts.indexOf(Math.max(...replyCounts))];
}

export const illegalMove = (turn: number, move: string) =>
  new InputError(
    `The link’s move ${turn + 1}, ${quote(move)}, is not legal. Enter the position again to start afresh.`,
  );

function machineSeat({ opponent, side }: GameOptions): Seat | undefined {
  if (opponent === 'person') return undefined;
  return side === 'first' ? 1 : 0;
}

function machineMove<Position>(
  rules: GameRules<Position>,
  position: Position,
  turn: number,
  { seed, options }: Settings<GameOptions>,
): string {
  const random = seeded((Number(options.luck) || seed) + SEED_STRIDE * turn);
  const errs = options.opponent === 'erring' && random.fraction() < ERROR_RATE;
  return errs ? random.pick(rules.moves(position)) : bestMove(rules, position);
}

/** Replays the link's moves, then lets the computer reply if it is its turn. */
export function* playGame<Position>(
  rules: GameRules<Position>,
  start: Position,
  settings: Settings<GameOptions>,
): Generator<GameEvent<Position>> {
  const machine = machineSeat(settings.options);
  const linkMoves = settings.options.moves.split('.').filter(Boolean);
  let position = start;
  yield { type: 'game-started', position, value: rules.value(position), machine };

  for (let turn = 0; ; turn += 1) {
    const seat = seatAt(turn);
    const legalMoves = rules.moves(position);
    const linkMove = linkMoves.at(turn);
    if (linkMove && !legalMoves.includes(linkMove)) throw illegalMove(turn, linkMove);
    if (legalMoves.length === 0) {
      yield { type: 'game-won', seat: seatAt(turn + 1) };
      return;
    }
    if (!linkMove && seat !== machine) return;

    const move = linkMove ?? machineMove(rules, position, turn, settings);
    const from = position;
    position = rules.after(from, move);
    yield {
      type: 'move-made',
      seat,
      move,
      from,
      position,
      before: rules.value(from),
      value: rules.value(position),
    };
  }
}

export function gameFrame<Position>(
  rules: GameRules<Position>,
  past: GameEvent<Position>[],
): GameFrame<Position> {
  const start = past[0];
  const event = past[past.length - 1];
  if (start.type !== 'game-started') throw new Error('A game begins with its start.');
  const turns = past.filter((pastEvent) => pastEvent.type === 'move-made');
  const { position, value } = turns.at(-1) ?? start;
  const toMove = seatAt(turns.length);
  const blunder =
    event.type === 'game-won'
      ? turns.findLastIndex(({ seat, before }) => seat !== event.seat && before !== 0)
      : -1;
  return {
    event,
    position,
    value,
    turns,
    toMove,
    machine: start.machine,
    moves: toMove === start.machine ? [] : rules.moves(position),
    winningMoves: winningMoves(rules, position),
    blunder: blunder < 0 ? undefined : blunder,
  };
}

/** The tracer of a match alone, with one step for each move. */
export const gameTracer = <Input, Position, SceneOptions extends GameOptions = GameOptions>(
  reader: Reader<Input>,
  rules: GameRules<Position>,
  startOf: (input: Input) => Position,
  options: OptionRules<SceneOptions>,
) =>
  smallTracer<Input, GameEvent<Position>, GameFrame<Position> & { input: Input }, SceneOptions>({
    reader,
    options,
    solve: (input, settings) => playGame(rules, startOf(input), settings),
    fold: (past, input) => ({ ...gameFrame(rules, past), input }),
  });
