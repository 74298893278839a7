/** Where a comparison's inputs come from: a description, or a generator. */
import type { Random } from '../../base/random';
import type { Shrinker } from '../../check/shrinker';
import type { Caps, Pattern } from '../../inputs';

export interface TestInput<Seed = unknown> {
  text: string;
  /** What the text was made from, and what its source changes to make a smaller one. */
  seed?: Seed;
  /** How many numbers and letters it has, and then how far from 0 those are in all. */
  size: [count: number, magnitude: bigint];
  /** The largest value of each size and single number, by its name. */
  extents: Record<string, bigint>;
}

export interface InputSource<Seed = unknown> {
  /** The caps from which on nothing is capped. */
  topCaps: Caps;
  /** The patterns that make a difference here. */
  patterns: Pattern[];
  /** The smallest inputs, in order of size. */
  smallest(count: number): Promise<TestInput<Seed>[]>;
  /** One input for each pattern, or none where the caps or the limits allow none. */
  draw(caps: Caps, patterns: Pattern[], random: Random): Promise<TestInput<Seed>[]>;
  /** The caps under which an input has as many cases as it may, if it can have several. */
  manyCases?: Caps;
  /** Whether an input is known to have more cases than it must. */
  hasSpareCases(input: TestInput<Seed>): boolean;
  /** Gives `undefined` if the text is known not to be one of the inputs. */
  read(text: string): TestInput<Seed> | undefined;
  /** The inputs that these seeds give. */
  make(seeds: Seed[]): Promise<(TestInput<Seed> | undefined)[]>;
  /** Offers the shrinker the seeds of smaller inputs. */
  reduce(shrinker: Shrinker<Seed, { input: TestInput<Seed> }>): Promise<void>;
}

/** A number below 0 counts as a little larger than the same number above 0. */
export const magnitudeOf = (value: bigint) => (value < 0n ? 1n - 2n * value : 2n * value);

export function bySize(first: TestInput, second: TestInput): number {
  const gap = first.size[0] - second.size[0] || Number(first.size[1] - second.size[1]);
  return gap || Number(first.text > second.text) - Number(first.text < second.text);
}

export const distinct = <Input extends TestInput>(inputs: Input[]) => [
  ...new Map(inputs.map((input) => [input.text, input])).values(),
];
