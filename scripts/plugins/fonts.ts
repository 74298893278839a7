import type { Plugin } from 'vite';

const FONT_FACE = /@font-face\s*\{[^}]*\}/g;
const OLDER_FORMATS = /,\s*url\([^)]*\.(woff|ttf)\)\s*format\([^)]*\)/g;
/** The faces that the lessons' formulas use. Only a teacher's lecture can need the others. */
const LESSON_FACES = /Main-Regular|Math-Italic|Size[1-4]-Regular/;
/** Code in a formula is set in the same face as code anywhere else. */
const REPLACED_FACES = /Typewriter/;
/**
 * Faces that only a font within a font asks for, as in `\textbf{\textit{a}}`. They would take the
 * single file over its limit, and a browser makes them by slanting or thickening the family's others.
 */
const RARE_FACES = /Caligraphic-Bold|Fraktur-Bold|Main-BoldItalic|SansSerif-(Bold|Italic)/;

const isForLectures = (face: string) =>
  ![LESSON_FACES, REPLACED_FACES, RARE_FACES].some((names) => names.test(face));

/**
 * Splits KaTeX's style sheet in two. Imported plainly, it has KaTeX's rules and the lessons' faces.
 * Imported with `?lecture-faces`, it has the other faces and nothing else.
 */
export const fonts = (): Plugin => ({
  name: 'chalktrace:fonts',
  enforce: 'pre',
  transform(css, id) {
    if (!/\/katex[\w.-]*\.css/.test(id)) return;
    const faces = css.match(FONT_FACE) ?? [];
    const part = id.includes('?lecture-faces')
      ? faces.filter(isForLectures).join('\n')
      : css.replace(FONT_FACE, (face) => (LESSON_FACES.test(face) ? face : ''));
    // Under our own names, so that an embed never changes a host page's own KaTeX.
    const code = part.replace(OLDER_FORMATS, '').replace(/(?<!\/)KaTeX_/g, 'Chalktrace_');
    return { code, map: null };
  },
});
