import type { KatexOptions } from 'katex';

/**
 * KaTeX's settings for prose and live formulas alike. `\tone{2}{x}` gives x the second tone,
 * and `\chip{x}` sets it off as a piece of input.
 */
export const mathOptions = (): KatexOptions => ({
  macros: { '\\tone': '\\htmlClass{tone-#1}{#2}', '\\chip': '\\htmlClass{chip}{#1}' },
  trust: ({ command }) => command === '\\htmlClass',
  strict: (code) => (code === 'htmlExtension' ? 'ignore' : 'error'),
});
