/** The simplest inputs of a description. */
import { build } from './build';
import { simplestIn, type Choice } from './choice';
import type { Description } from './description/description';
import { smaller } from './description/expression';
import type { Values } from './values';

/** No more choices than this are made in all, as the smallest input of some descriptions is large. */
const MOST_CHOICES = 100_000;
const MOST_STEPS = 1000;

/** The value that is so many steps from the simplest: 0, 1, -1, 2, -2 and so on. */
function valueAt(choice: Choice, steps: bigint): bigint {
  const simplest = simplestIn(choice);
  const above = choice.high - simplest;
  const bothWays = smaller(above, simplest - choice.low);
  if (steps <= 2n * bothWays) return simplest + (steps % 2n === 1n ? steps + 1n : -steps) / 2n;
  return simplest + (above > bothWays ? steps - bothWays : bothWays - steps);
}

/**
 * Every input whose values are `total` steps from the simplest in all, for a total of 0, 1, 2 and so
 * on. The same input may come more than once.
 */
export function* simplestInputs(description: Description): Generator<Values> {
  let choicesMade = 0;
  for (let total = 0; total < MOST_STEPS; total += 1) {
    let hasAny = false;
    /** The steps of the first choices. They are counted up like the digits of a number. */
    let steps: number[] = [];
    for (;;) {
      const taken: number[] = [];
      let left = total;
      let lastRaisable = -1;
      const values = build(description, (choice) => {
        const own = steps[taken.length] ?? 0;
        left -= own;
        if (left > 0 && own < choice.high - choice.low) lastRaisable = taken.length;
        taken.push(own);
        return valueAt(choice, BigInt(own));
      });
      hasAny ||= left === 0;
      if (values && left === 0) yield values;
      choicesMade += taken.length + 1;
      if (choicesMade > MOST_CHOICES) return;
      if (lastRaisable < 0) break;
      steps = [...taken.slice(0, lastRaisable), taken[lastRaisable] + 1];
    }
    if (!hasAny) return;
  }
}
