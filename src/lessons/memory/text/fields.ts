import type { InputField, Preset } from '$lib/stage/scene';

/** The field of a scene that takes a deck. Its dice give up to `mostRandom` cards. */
export const deckField = (initial: string, mostRandom: number, presets: Preset[]): InputField => ({
  label: 'Deck',
  initial,
  placeholder: '8, 4 pairs or 4x4',
  presets,
  random: (random) => String(2 * random.between(2, mostRandom / 2)),
});

export const TABLE_PRESETS: Preset[] = [
  { label: 'Two pairs', text: '4' },
  { label: 'Four pairs', text: '8' },
  { label: 'A square grid', text: '4x4' },
  { label: 'A full pack', text: '52' },
  { label: 'The judge’s largest', text: '2,500' },
  { label: 'A judge file of 3 cases', text: '3\n2 2\n2 3\n4 4' },
];
