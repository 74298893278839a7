/** Why games side by side xor, worked on one string: its first group, and the rest. */
import { mex } from '$lib/engines/game/game';
import { range } from '$lib/base/numbers';
import { solveForest } from './forest';
import { retarget } from './nimbers';
import { mexValuer, movesFrom } from './positions';
import { stringReader } from './read-strings';

/** One of the two games. */
export interface Part {
  text: string;
  value: number;
  /** What it is worth after deleting each of its pairs, in order. */
  reached: number[];
}

/** A move in the game `part`. It deletes `pair`, and `leaves` a string that is worth `becomes`. */
interface Move {
  part: number;
  pair: number;
  leaves: string;
  becomes: number;
}

export type ProofEvent =
  | { type: 'games-found'; games: Part[] }
  | { type: 'game-valued'; part: number }
  | { type: 'claim-made'; games: Part[]; xor: number }
  | { type: 'smaller-settled'; pairs: number }
  /** For each smaller number in turn. The move flips the binary columns `flips`. */
  | ({
      type: 'target-picked' | 'column-found' | 'game-found' | 'target-reached';
      target: number;
      flips: number;
      leftmost: number;
    } & Move)
  | { type: 'xor-missed' }
  | ({ type: 'value-raised' } & Move)
  /** `raised` is the game that `rise` left, and `reply` is a move in it. */
  | { type: 'rise-undone'; rise: Move; raised: Part; reply: Move }
  | { type: 'rise-missing' }
  | { type: 'claim-proved'; value: number };

export interface ProofFrame {
  event: ProofEvent;
  games: Part[];
  xor: number;
  /** The numbers that a move has been found for. */
  reached: number[];
  /** Whether a question asks for the value that this step finds. */
  isAsked?: boolean;
}

/** Values come from trying every move, so the strings must be short. */
export const shortStringReader = stringReader({ pairs: 12, why: 'for labelling every position' });

export const halvesOf = (text: string) => {
  const cut = text ? solveForest(text).close[0] + 1 : 0;
  return [text.slice(0, cut), text.slice(cut)];
};

type Valuer = ReturnType<typeof mexValuer>;

const partOf = (text: string, valueOf: Valuer): Part => ({
  text,
  value: valueOf(text),
  reached: movesFrom(text).map(valueOf),
});

function moveTo({ text, reached }: Part, part: number, becomes: number): Move {
  const pair = reached.indexOf(becomes);
  if (pair < 0) throw new Error(`No move from ${text} reaches the value ${becomes}.`);
  return { part, pair, leaves: movesFrom(text)[pair], becomes };
}

/** The proof alone. Links to `brackets/mex` count these steps, so none may be added or removed. */
export function* prove(text: string, valueOf = mexValuer()): Generator<ProofEvent> {
  const games = halvesOf(text).map((half) => partOf(half, valueOf));
  const values = games.map(({ value }) => value);
  const xor = values[0] ^ values[1];
  yield { type: 'claim-made', games, xor };
  yield { type: 'smaller-settled', pairs: text.length / 2 };
  for (const target of range(0, xor - 1)) {
    const { flips, leftmost, part, becomes } = retarget(values, target);
    const move = moveTo(games[part], part, becomes);
    for (const type of ['target-picked', 'column-found', 'game-found', 'target-reached'] as const)
      yield { type, target, flips, leftmost, ...move };
  }
  yield { type: 'xor-missed' };
  yield { type: 'claim-proved', value: mex(movesFrom(text).map(valueOf)) };
}

/** A move that raises the value of one of the games, and the reply that brings it back. */
function* raiseAndUndo(games: Part[], valueOf: Valuer): Generator<ProofEvent> {
  const part = games.findIndex(({ value, reached }) => reached.some((one) => one > value));
  if (part < 0) return yield { type: 'rise-missing' };
  const game = games[part];
  const rise = moveTo(game, part, Math.max(...game.reached));
  const raised = partOf(rise.leaves, valueOf);
  yield { type: 'value-raised', ...rise };
  yield { type: 'rise-undone', rise, raised, reply: moveTo(raised, part, game.value) };
}

/** The proof, with each game valued first, and with a look at the moves that raise a value. */
export function* proveInFull(text: string): Generator<ProofEvent> {
  const valueOf = mexValuer();
  const games = halvesOf(text).map((half) => partOf(half, valueOf));
  yield { type: 'games-found', games };
  for (const part of games.keys()) yield { type: 'game-valued', part };
  for (const event of prove(text, valueOf)) {
    yield event;
    if (event.type === 'xor-missed') yield* raiseAndUndo(games, valueOf);
  }
}

export function proofFrame(past: ProofEvent[]): ProofFrame {
  const [first] = past;
  if (!('games' in first)) throw new Error('A proof begins with its two games.');
  const { games } = first;
  return {
    event: past[past.length - 1],
    games,
    xor: games[0].value ^ games[1].value,
    reached: past.flatMap((event) => (event.type === 'target-reached' ? event.target : [])),
  };
}

export const SIDES = ['left', 'right'];

const MOMENTS: Record<ProofEvent['type'], string> = {
  'games-found': 'games',
  'game-valued': 'value',
  'claim-made': 'claim',
  'smaller-settled': 'induction',
  'target-picked': 'target',
  'column-found': 'column',
  'game-found': 'game',
  'target-reached': 'reach',
  'xor-missed': 'never',
  'value-raised': 'rise',
  'rise-missing': 'rise',
  'rise-undone': 'undo',
  'claim-proved': 'proved',
};

export const isOfProof = (event: { type: string }): event is ProofEvent => event.type in MOMENTS;

export function proofMoment(event: ProofEvent): string {
  const name = MOMENTS[event.type];
  if (event.type === 'game-valued') return `${name}-${SIDES[event.part]}`;
  return 'target' in event ? `${name}-${event.target}` : name;
}
