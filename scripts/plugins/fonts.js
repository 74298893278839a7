/** The faces that our formulas use. The others would push the single file over its size limit. */
const USED = /KaTeX_(Main-(Regular|Bold)|Math-Italic|Size[1-4]-Regular|Typewriter-Regular)\./;

/** Trims KaTeX's style sheet to those faces, as WOFF2 alone. */
export const fonts = () => ({
  name: 'chalktrace:fonts',
  enforce: 'pre',
  transform(css, id) {
    if (!/katex(\.min)?\.css/.test(id)) return;
    const code = css.replace(/@font-face\s*\{[^}]*\}/g, (face) =>
      USED.test(face) ? face.replace(/,\s*url\([^)]*\.(woff|ttf)\)\s*format\([^)]*\)/g, '') : '',
    );
    return { code, map: null };
  },
});
