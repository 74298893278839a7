/** Every style of the course, fonts included. The build wraps the script in a function of it. */
declare const CHALKTRACE_STYLES: string;

const FONT_FACE = /@font-face\s*\{[^}]*\}/g;

function sheetOf(css: string): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  return sheet;
}

let rules: CSSStyleSheet | undefined;

/** Styles a shadow root or the document. Fonts always go to the document: only there do they work. */
export function adoptStyles(root: ShadowRoot | Document): void {
  if (!rules) {
    const faces = sheetOf(CHALKTRACE_STYLES.match(FONT_FACE)?.join('') ?? '');
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, faces];
    rules = sheetOf(CHALKTRACE_STYLES.replace(FONT_FACE, ''));
  }
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, rules];
}
