/** One of the four colours that tie a part of a figure to its words, formula and code. */
export type Tone = 1 | 2 | 3 | 4;

const TONES: Tone[] = [1, 2, 3, 4];

/** The colour of the item at this position of a list, from 0. After four items they repeat. */
export const toneAt = (position: number) => TONES[position % TONES.length];
