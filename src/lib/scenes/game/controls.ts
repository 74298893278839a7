import { afterMoves, type GameOptions } from '../../engines/game/match';
import type { OptionControl } from '../../stage/scene';

/**
 * The choices of opponent and of side. Changing either starts the game over, as it would otherwise
 * change who made the moves so far. The options in `onRestart` are then set too.
 */
export function gameControls<SceneOptions extends GameOptions>(onRestart?: Partial<SceneOptions>) {
  const restart = (options: GameOptions) => ({ ...afterMoves(options, []), ...onRestart });
  const controls: OptionControl<GameOptions>[] = [
    {
      key: 'opponent',
      label: 'Opponent',
      choices: { perfect: 'Perfect rival', erring: 'Erring rival', person: 'Two people' },
      isInMenu: true,
      restart,
    },
    {
      key: 'side',
      label: 'Your side',
      choices: { first: 'Go first', second: 'Go second' },
      isInMenu: true,
      restart,
    },
  ];
  return controls as OptionControl<SceneOptions>[];
}
