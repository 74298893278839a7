/** A text's formulas. A macro holds from where it is defined to the end of the text. */
import katex, { type KatexOptions } from 'katex';
import { mathOptions } from '../../ui/math-options.ts';
import { grouped } from '../../base/numbers.ts';
import { quote, InputError } from '../../base/input-error.ts';

export type Macros = NonNullable<KatexOptions['macros']>;

const LONGEST_FORMULA = 5000;
const MACRO_DEFINITION = /\\((re)?newcommand|providecommand|[gex]?def|let|DeclareMathOperator)\b/;

export const INITIAL_MACROS: Macros = {
  ...mathOptions().macros,
  '\\DeclareMathOperator': '\\def#1{\\operatorname{#2}}',
  '\\label': '\\@firstoftwo{}{#1}',
  '\\mbox': '\\text{#1}',
};

/**
 * Lets a definition replace an earlier one, as a deck may repeat it on every slide, or define a
 * macro such as `\R` that KaTeX has already.
 */
const withLenientDefinitions = (tex: string) =>
  tex
    .replace(/\\DeclareMathOperator\*/g, '\\DeclareMathOperator')
    .replace(
      /\\(?:re)?newcommand\*?\s*(\{\\[A-Za-z]+\}|\\[A-Za-z]+)/g,
      '\\providecommand$1{}\\renewcommand$1',
    );

/** A colour that was chosen for white paper is made light enough for the dark theme. */
const withDarkThemeColours = (html: string) =>
  html.includes('background-color')
    ? html
    : html.replace(
        /(?<=style="[^"]{0,80})(?<![\w-])color:(?!transparent)([#\w]+);/g,
        'color:$1;color:light-dark($1,oklch(from $1 max(l,0.8) c h));',
      );

/**
 * Typesets a formula, or throws an `InputError`. `macros` is never changed: if the formula defines
 * a macro, a new set is returned.
 */
export function typeset(tex: string, displayMode: boolean, macros: Macros) {
  if (tex.length > LONGEST_FORMULA)
    throw new InputError(
      `This formula is over the limit of ${grouped(LONGEST_FORMULA)} characters.`,
    );
  // KaTeX writes to the macros that it is given, as for `\color`.
  const macrosCopy: Macros = { ...macros };
  const definesMacro = MACRO_DEFINITION.test(tex);
  try {
    const html = katex.renderToString(withLenientDefinitions(tex), {
      ...mathOptions(),
      macros: macrosCopy,
      globalGroup: definesMacro,
      strict: 'ignore',
      maxSize: 20,
      displayMode,
    });
    return { html: withDarkThemeColours(html), macros: definesMacro ? macrosCopy : macros };
  } catch (error) {
    const cause = error instanceof katex.ParseError ? error.rawMessage : 'It is nested too deeply';
    throw new InputError(`The formula ${quote(tex.trim())} cannot be set. ${cause}.`);
  }
}

/** Macros that write fractions, binomials and roots on one line. */
const FLATTENING: Macros = {
  '\\frac': '#1/#2',
  '\\dfrac': '#1/#2',
  '\\tfrac': '#1/#2',
  '\\binom': 'C(#1,#2)',
  '\\sqrt': '\\surd(#1)',
};

/** A formula as a line of text, with HTML's escapes, for where it cannot be typeset. */
export function plainOf(tex: string, macros: Macros): string {
  const flat = tex.replaceAll('^', '\\text{\\textasciicircum}');
  try {
    const { html } = typeset(flat, false, { ...macros, ...FLATTENING });
    return html
      .slice(0, html.indexOf('<annotation'))
      .replace(/<[^>]*>|[\u2062-\u2064]/g, '')
      .replaceAll('\u2061', ' ');
  } catch {
    return tex;
  }
}
