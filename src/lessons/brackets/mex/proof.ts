/** Why games side by side xor, worked on one string: its first group, and the rest. */
import { mex } from '$lib/engines/game/game';
import { range } from '$lib/base/numbers';
import { solveForest } from '../model/forest';
import { retarget } from '../model/nimbers';
import { mexValuer, movesFrom } from '../model/positions';

export interface Part {
  text: string;
  value: number;
}

export type ProofEvent =
  | { type: 'claim-made'; games: Part[]; xor: number }
  | { type: 'smaller-settled'; pairs: number }
  /** For each smaller number in turn. The game `part` must flip the columns `flips`, and so `becomes`. */
  | ({
      type: 'target-picked' | 'column-found' | 'game-found' | 'target-reached';
      target: number;
      /** What the move leaves of that game. */
      leaves: string;
    } & ReturnType<typeof retarget>)
  | { type: 'xor-missed' }
  | { type: 'claim-proved'; value: number };

export interface ProofFrame {
  event: ProofEvent;
  games: Part[];
  xor: number;
  /** The numbers that a move has been found for. */
  reached: number[];
}

export const halvesOf = (text: string) => {
  const cut = text ? solveForest(text).close[0] + 1 : 0;
  return [text.slice(0, cut), text.slice(cut)];
};

export function* prove(text: string): Generator<ProofEvent> {
  const valueOf = mexValuer();
  const games = halvesOf(text).map((half) => ({ text: half, value: valueOf(half) }));
  const values = games.map(({ value }) => value);
  const xor = values[0] ^ values[1];
  yield { type: 'claim-made', games, xor };
  yield { type: 'smaller-settled', pairs: text.length / 2 };
  for (const target of range(0, xor - 1)) {
    const move = retarget(values, target);
    const leaves = movesFrom(games[move.part].text).find((left) => valueOf(left) === move.becomes);
    if (leaves === undefined) throw new Error('By mex, a game reaches every smaller value.');
    for (const type of ['target-picked', 'column-found', 'game-found', 'target-reached'] as const)
      yield { type, target, leaves, ...move };
  }
  yield { type: 'xor-missed' };
  yield { type: 'claim-proved', value: mex(movesFrom(text).map(valueOf)) };
}

export function proofFrame([claim, ...past]: ProofEvent[]): ProofFrame {
  if (claim.type !== 'claim-made') throw new Error('A proof begins with its claim.');
  return {
    event: past.at(-1) ?? claim,
    games: claim.games,
    xor: claim.xor,
    reached: past.flatMap((event) => (event.type === 'target-reached' ? event.target : [])),
  };
}

const MOMENTS: Record<ProofEvent['type'], string> = {
  'claim-made': 'claim',
  'smaller-settled': 'induction',
  'target-picked': 'target',
  'column-found': 'column',
  'game-found': 'game',
  'target-reached': 'reach',
  'xor-missed': 'never',
  'claim-proved': 'proved',
};

export const isOfProof = (event: { type: string }): event is ProofEvent => event.type in MOMENTS;
export const proofMoment = (event: ProofEvent) =>
  `${MOMENTS[event.type]}${'target' in event ? `-${event.target}` : ''}`;
