import type { Narration } from '$lib/stage/scene';
import { counted, decimal } from '$lib/trace/numbers';
import type { SimulateFrame } from '../model/tracers/simulate';

export function narrateSimulate({ theory, samples }: SimulateFrame): Narration {
  const sample = samples.at(-1);
  const answer = decimal(theory.expected);
  if (!sample)
    return {
      caption: `The table says ${answer} moves on average, and the short level lines show how often each length should occur. Now we shuffle real decks and play them, with no table in sight.`,
    };
  const { games, latest, mean, margin } = sample;
  if (games === 1)
    return {
      caption: `The first game took ${counted(latest, 'move')}. One game says little, so the band of plausible means around it is wide.`,
    };
  if (games <= 10)
    return {
      caption: `Game ${games} took ${counted(latest, 'move')}, and joins its bar. The mean so far is ${decimal(mean)}.`,
    };
  const verdict =
    Math.abs(mean - theory.expected) <= margin + 1e-9
      ? 'lies inside that band'
      : 'is just outside that band, as happens about one time in twenty';
  return {
    caption: `After ${counted(games, 'game')} the mean is ${decimal(mean)}, give or take ${decimal(margin)}. The table’s ${answer} ${verdict}.`,
  };
}
