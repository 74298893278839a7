/** The steps that one group takes, for each amount of working. */
import { range } from '$lib/base/numbers';
import { insideOf, runInside, sizeOf, type Forest } from '../model/forest';

export type Working = 'off' | 'on' | 'full';

/** Each kind of step, and the word that begins the name of its moment. */
export const MOMENT_WORDS = {
  'level-read': 'level',
  'others-found': 'others',
  'column-decided': 'column',
  'target-passed': 'pair',
  'inside-targeted': 'inside',
  'move-checked': 'check',
};

export interface Phase {
  type: keyof typeof MOMENT_WORDS;
  /** The column that is decided, as the size of its block. */
  block?: number;
}

const PASSING: Phase[] = [{ type: 'target-passed' }];
const READING: Phase[] = [{ type: 'level-read' }, { type: 'others-found' }];
const WORKED = [...READING, ...PASSING];

export function isAloneOnLevel(forest: Forest, pair: number): boolean {
  const [first, last] = runInside(forest, forest.parent[pair]) ?? [];
  return first === last;
}

export function phasesOf(forest: Forest, pair: number, wanted: number, working: Working): Phase[] {
  if (working === 'off') return PASSING;
  if (working === 'on') return WORKED;
  const outcome: Phase[] = [...PASSING];
  if (wanted === 0) outcome.push({ type: 'move-checked' });
  else if (sizeOf(forest, pair) > 1) outcome.push({ type: 'inside-targeted' });
  if (isAloneOnLevel(forest, pair)) return outcome;

  const digits =
    32 - Math.clz32(forest.value[pair] | insideOf(forest, forest.parent[pair]) | wanted);
  const columns = range(1, digits).map((column): Phase => ({
    type: 'column-decided',
    block: 2 ** (digits - column),
  }));
  return [...READING, ...columns, ...outcome];
}
