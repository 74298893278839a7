import type { Narration } from '$lib/stage/scene';
import { decimal } from '$lib/base/numbers';
import { counted, plural } from '$lib/trace/numbers';
import type { SimulateFrame } from './tracer';

function captionOf({ theory, samples }: SimulateFrame): string {
  const sample = samples.at(-1);
  const answer = decimal(theory.expected);
  if (!sample)
    return `The table says ${answer} ${plural(theory.expected, 'move')} on average, and the short lines predict how many of 100 games take each number of moves. Now we shuffle and play, without using the table.`;
  const { games, latest, mean, margin } = sample;
  if (games === 1)
    return `The first game took ${counted(latest, 'move')}. One game tells us little, so the true mean could be anywhere in the wide band on the second chart.`;
  if (games <= 10)
    return `Game ${games} took ${counted(latest, 'move')}, so that bar grows by one. The mean so far is ${decimal(mean)}.`;
  const verdict =
    Math.abs(mean - theory.expected) <= margin + 1e-9
      ? 'lies inside that range'
      : 'is just outside that range, as happens about one time in twenty';
  return `After ${counted(games, 'game')} the mean is ${decimal(mean)}, give or take ${decimal(margin)}. The table’s ${answer} ${verdict}.`;
}

export function narrateSimulate(frame: SimulateFrame): Narration {
  const games = frame.samples.at(-1)?.games ?? 0;
  return {
    caption: captionOf(frame),
    cue:
      games <= 10
        ? `How many moves will game ${games} take? Which way will that pull the mean?`
        : `After ${counted(games, 'game')}, where will the mean be, and how wide its band?`,
  };
}
