import type { Plugin } from 'vite';

/** The faces that our formulas use. The others would only add weight to the single file. */
const FACES = /Main-Regular|Math-Italic|Size[1-4]-Regular|Typewriter-Regular/;

/** Trims KaTeX's style sheet to those faces, as WOFF2 alone. */
export const fonts = (): Plugin => ({
  name: 'chalktrace:fonts',
  enforce: 'pre',
  transform(css, id) {
    if (!/\/katex[\w.-]*\.css/.test(id)) return;
    const code = css.replace(/@font-face\s*\{[^}]*\}/g, (face) =>
      FACES.test(face) ? face.replace(/,\s*url\([^)]*\.(woff|ttf)\)\s*format\([^)]*\)/g, '') : '',
    );
    // Under our own names, so that an embed never changes a host page's own KaTeX.
    return { code: code.replace(/(?<!\/)KaTeX_/g, 'Chalktrace_'), map: null };
  },
});
