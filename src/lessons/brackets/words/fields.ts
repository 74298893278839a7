import type { InputField, Preset } from '$lib/stage/scene';
import { randomString } from '../model/generate';

const presetsOf = (texts: Record<string, string>): Preset[] =>
  Object.entries(texts).map(([label, text]) => ({ label, text }));

/** The field of a scene that takes a string. Its dice give up to `mostRandom` pairs. */
export const stringField = (
  initial: string,
  mostRandom: number,
  presets: Record<string, string>,
): InputField => ({
  label: 'String',
  initial,
  placeholder: '(()()) or an edge list',
  presets: presetsOf(presets),
  random: (random) => randomString(random.between(Math.ceil(mostRandom / 2), mostRandom), random),
  builder: {
    title: 'Build a tree',
    load: async () => (await import('../figures/Builder.svelte')).default,
  },
});

export const plainField = (
  label: string,
  random: InputField['random'],
  presets: Record<string, string>,
): InputField => {
  const [initial] = Object.values(presets);
  return { label, initial, placeholder: initial, presets: presetsOf(presets), random };
};

/** Every string that the editorial works through. */
export const EDITORIAL_EXAMPLES = {
  'One pair': '()',
  'Two side by side': '()()',
  'Three side by side': '()()()',
  'A chain of two': '(())',
  'A chain of three': '((()))',
  'Two chains': '(())((()))',
  'The smallest fork': '(()())',
  'The editorial’s main example': '(()()(()))',
  'The editorial’s last example': '(((()()()((())))))',
};

export const LARGE_EXAMPLES = {
  'A tree as an edge list': '6\n1 2\n2 3\n2 4\n1 5\n5 6',
  'A judge file of 3 cases': '3\n()()\n(())((()))\n(()())()',
  'A million, at random': 'random 1000000',
  'A million, nested': 'nested 1000000',
  'A million, side by side': 'flat 1000000',
};
