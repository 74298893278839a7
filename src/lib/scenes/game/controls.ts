import { afterMoves, type GameOptions } from '../../engines/game/match';
import type { OptionControl } from '../../stage/scene';

/** Changing either starts the game over, with the `others` set too: who played what would be rewritten. */
export function gameControls<Own extends GameOptions>(others?: Partial<Own>): OptionControl<Own>[] {
  const restart = (options: GameOptions) => ({ ...afterMoves(options, []), ...others });
  const controls: OptionControl<GameOptions>[] = [
    {
      key: 'opponent',
      label: 'Opponent',
      choices: { perfect: 'Perfect rival', erring: 'Erring rival', person: 'Two people' },
      restart,
    },
    {
      key: 'side',
      label: 'Your side',
      choices: { first: 'Go first', second: 'Go second' },
      restart,
    },
  ];
  return controls as OptionControl<Own>[];
}
