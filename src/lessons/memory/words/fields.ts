import type { InputField, Preset } from '$lib/stage/scene';
import { spellState } from '../model/read-state';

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

export const STATE_FIELD: InputField = {
  label: 'State',
  initial: 'T=6, K=1',
  placeholder: 'T=6, K=1',
  presets: [
    { label: 'All four branches', text: 'T=6, K=1' },
    { label: 'A larger case', text: 'T=12, K=3' },
    { label: 'The start of a game', text: 'T=8, K=0' },
    { label: 'Half of each pair known', text: 'T=6, K=3' },
    { label: 'The most that fit', text: 'T=30, K=6' },
  ],
  random(random) {
    const pairs = random.between(3, 8);
    return spellState({ cards: 2 * pairs, known: random.between(1, pairs - 2) });
  },
};

export const DEAL_PRESETS: Preset[] = [
  { label: 'Shuffled', text: '3x4' },
  { label: 'All four kinds of move', text: 'ABCBDDAC' },
  { label: 'The luckiest deal', text: 'AABBCCDD' },
  { label: 'An unluckiest deal', text: 'ABCADBCD' },
  { label: 'A full pack', text: '52' },
];
