/** The usual mistakes, each as the real scan with one rule changed. */
import { OPEN } from '../model/forest';

export interface Rules {
  /** Of a level's value so far and its next group's. `depth` is 0 for the whole string. */
  join(left: number, group: number, depth: number): number;
  /** A pair's value, from its inside's. */
  wrap(inside: number, isEmpty: boolean): number;
  firstWins(value: number): boolean;
}

const REAL: Rules = {
  join: (left, group) => left ^ group,
  wrap: (inside) => inside + 1,
  firstWins: (value) => value !== 0,
};

const add = (left: number, group: number) => left + group;
/** Only inside the groups, which are still joined by xor. */
const inside =
  (join: (left: number, group: number) => number): Rules['join'] =>
  (left, group, depth) =>
    depth > 0 ? join(left, group) : left ^ group;

const CHANGES = {
  sum: [
    { join: add },
    { join: inside(add) },
    { join: (left, group, depth) => (depth > 0 ? left ^ group : left + group) },
  ],
  height: [{ join: inside(Math.max) }, { join: (left, group) => Math.max(left, group) }],
  'counting-pairs': [
    { join: add, firstWins: (pairs) => pairs % 2 === 1 },
    { join: add },
    { join: inside(add) },
  ],
  'plus-one': [{ wrap: (value) => value }, { wrap: (value, isEmpty) => (isEmpty ? 1 : value) }],
  'winners-swapped': [{ firstWins: (value) => value === 0 }],
} satisfies Record<string, Partial<Rules>[]>;

export type MistakeId = keyof typeof CHANGES;
export const variationsOf = (id: MistakeId) =>
  CHANGES[id].map((change): Rules => ({ ...REAL, ...change }));

/** The whole string's value, and each pair's with its opening bracket's position, in the order of closing. */
export function scan(text: string, { join, wrap }: Rules = REAL) {
  const levels = [0];
  const opened = [] as number[];
  const pairs: { open: number; value: number }[] = [];
  for (let at = 0; at < text.length; at += 1) {
    if (text.charCodeAt(at) === OPEN) {
      levels.push(0);
      opened.push(at + 1);
      continue;
    }
    const open = opened.pop() ?? 0;
    const value = wrap(levels.pop() ?? 0, open === at);
    levels[opened.length] = join(levels[opened.length], value, opened.length);
    pairs.push({ open, value });
  }
  return { value: levels[0], pairs };
}
