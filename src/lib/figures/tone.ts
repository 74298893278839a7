/** One of the four colours that tie a part of a figure to its words, formula and code. */
export type Tone = 1 | 2 | 3 | 4;
