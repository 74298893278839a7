/** What the page shows of a description while it is being typed. */
import { InputError, ProgramError } from '../../base/input-error';
import { seeded } from '../../base/random';
import { shortened } from '../../base/text';
import { isGenerator } from '../../compare/contest';
import {
  draw,
  largestSize,
  proposeDescription,
  readDescription,
  textOf,
  type Caps,
} from '../../inputs';

export type Preview =
  | { kind: 'samples'; samples: string[]; doubt?: string }
  | { kind: 'fault'; message: string; line: number }
  /** The text is itself a sample input. */
  | { kind: 'proposal'; description: string }
  | { kind: 'empty' | 'generator' };

const SAMPLE_CAPS: Caps[] = [
  { cases: 1n, length: 2n, number: 5n, item: 5n },
  { cases: 2n, length: 3n, number: 20n, item: 9n },
  { cases: 2n, length: 4n, number: 100n, item: 100n },
];
const LONGEST_SAMPLE = 300;
const MOST_ITEMS_DRAWN = 20_000;

export function previewOf(text: string): Preview {
  if (!text.trim()) return { kind: 'empty' };
  if (isGenerator(text)) return { kind: 'generator' };
  try {
    const description = readDescription(text);
    const small = SAMPLE_CAPS.filter(
      (caps) => largestSize(description, caps).items < MOST_ITEMS_DRAWN,
    );
    const samples = small.flatMap((caps, seed) => {
      const values = draw(description, 'random', caps, seeded(seed));
      return values ? shortened(textOf(description, values).trimEnd(), LONGEST_SAMPLE) : [];
    });
    return { kind: 'samples', samples: [...new Set(samples)], doubt: description.doubt };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const proposed = proposeDescription(text);
    if (proposed) return { kind: 'proposal', description: proposed };
    return {
      kind: 'fault',
      message: error.message,
      line: error instanceof ProgramError ? error.line : 0,
    };
  }
}
