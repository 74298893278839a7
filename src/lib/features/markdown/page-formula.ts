/** How formulas and code stand in a page's narrow column. */

/** A short formula or string is never broken across lines. A longer one may not fit a phone. */
const LONGEST_WHOLE = 20;

export const keptWhole = (text: string, html: string) =>
  text.length <= LONGEST_WHOLE ? `<span class="whole">${html}</span>` : html;

/** `stop` is the punctuation after the formula, which must not start a line. */
export const inlineFormula = (tex: string, html: string, stop: string) =>
  keptWhole(tex.replace(/\\[a-z]+|[\s{}_]/g, ''), html + stop);

/** Other displayed formulas are set inline, because only inline maths wraps. */
export const needsDisplayMode = (tex: string) => /\\(begin|tag)\b|\\\\/.test(tex);

/** A name for a link or button that holds only maths, as browsers take no name from MathML. */
export const nameOfMaths = (source: string) =>
  /^\$[^$]+\$$/.test(source)
    ? source
        .replace(/\\frac(?:\{(\w+)\}|(\w))(?:\{(\w+)\}|(\w))/g, '$1$2/$3$4')
        .replaceAll('\\cdot', '×')
        .replace(/\\tone\d|[$_{}\\]/g, '')
    : undefined;
