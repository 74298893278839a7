import type { Actions } from '$lib/stage/scene';
import { afterMoves, type GameFrame, type GameOptions } from '$lib/engines/game/match';
import { pileMove, readPileMove } from '../model/piles';
import type { PointTarget } from '$lib/figures/pointable';
import { pileOf, type Coin, type Pile } from '$lib/figures/piles/pile';

export interface MatchProps<Position> {
  frame: GameFrame<Position>;
  options: GameOptions;
  actions: Pick<Actions<GameOptions>, 'seek' | 'setOptions'>;
}

/** What a person can do in any of the games. The moves themselves live in the link. */
export class Match<Position> {
  #hintedAt = $state<string>();

  constructor(private readonly props: () => MatchProps<Position>) {}

  get frame(): GameFrame<Position> {
    return this.props().frame;
  }

  readonly #played = $derived.by(() => this.frame.turns.map(({ move }) => move));
  readonly isHinting = $derived.by(() => this.#hintedAt === JSON.stringify(this.frame.position));
  /** The move being considered, which the figure previews. */
  chosen = $derived.by(() =>
    this.isHinting ? (this.frame.winningMoves[0] ?? '') : this.frame && '',
  );
  readonly lastOwnTurn = $derived.by(() =>
    this.frame.turns.findLastIndex(({ seat }) => seat !== this.frame.machine),
  );

  play(move: string): void {
    if (!this.frame.moves.includes(move)) return;
    const isReplay = this.props().options.moves.split('.')[this.#played.length] === move;
    if (isReplay) this.proceed();
    else this.#setMoves([...this.#played, move]);
  }

  /** What pointing at a move in the figure does, and pressing it. */
  targetOf(move: string): PointTarget {
    return {
      isPointed: () => this.chosen === move,
      point: (isOn) => (this.chosen = isOn ? move : ''),
      activate: () => this.play(move),
    };
  }

  /** Goes on through the game as it stands: to the computer's move, or the result. */
  proceed(): void {
    this.#hintedAt = undefined;
    this.props().actions.seek(this.#played.length + 1);
  }

  /** Takes back all but the first `turns` moves. */
  rewindTo(turns: number): void {
    this.#setMoves(this.#played.slice(0, turns));
  }

  /** The computer replies, if it is then its turn. */
  #setMoves(moves: string[]): void {
    const { options, actions } = this.props();
    this.#hintedAt = undefined;
    actions.setOptions(afterMoves(options, moves), moves.length, true);
  }

  /** Shows a winning move: here, or after the game where the win was thrown away. */
  hint(): void {
    if (this.frame.blunder !== undefined) this.props().actions.seek(this.frame.blunder);
    this.#hintedAt = JSON.stringify(this.frame.position);
  }
}

/** A game's piles, where pressing a coin takes it and all above it. */
export function playablePiles(
  match: Match<number[]>,
  styleOf: (move: string, size: number) => Partial<Coin> = () => ({}),
): Pile[] {
  const { position, moves, turns } = match.frame;
  const chosen = readPileMove(match.chosen);
  // The coins that the last move took stay as ghosts.
  const before = turns.at(-1)?.from ?? position;
  return position.map((size, pile) => ({
    ...pileOf(`pile-${pile}`, before[pile], (left) => {
      if (left >= size) return { look: 'cancelled' };
      const move = pileMove(pile, left);
      const look = chosen.pile === pile && left >= chosen.left ? 'doomed' : undefined;
      const target = moves.includes(move) ? match.targetOf(move) : undefined;
      return { look, target, ...styleOf(move, size) };
    }),
    size,
    isFocus: readPileMove(turns.at(-1)?.move ?? '').pile === pile,
  }));
}
