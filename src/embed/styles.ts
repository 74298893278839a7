import { toUint8Array } from 'js-base64';
import { styles } from './running-script';

const FONT_FACE = /@font-face\s*\{[^}]*\}/g;

function sheetOf(css: string, disabled = false): CSSStyleSheet {
  const sheet = new CSSStyleSheet({ disabled });
  sheet.replaceSync(css);
  return sheet;
}

/** A host's policy may forbid fonts at `data:` addresses, but not fonts given as bytes. */
function addFont({ style }: CSSFontFaceRule): void {
  const get = (name: string) => style.getPropertyValue(name) || undefined;
  const bytes = toUint8Array(get('src')?.match(/base64,([^"]+)/)?.[1] ?? '');
  const traits = { weight: get('font-weight'), style: get('font-style') };
  document.fonts.add(new FontFace(get('font-family')?.replaceAll('"', '') ?? '', bytes, traits));
}

let sharedSheet: CSSStyleSheet | undefined;

/** Styles a shadow root or the document. Fonts always go to the document: only there do they work. */
export function adoptStyles(root: ShadowRoot | Document): void {
  if (!sharedSheet) {
    // This sheet is disabled. It is in the document only so that saved figures can copy their fonts
    // from it.
    const faces = sheetOf(styles.match(FONT_FACE)?.join('') ?? '', true);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, faces];
    for (const face of faces.cssRules) if (face instanceof CSSFontFaceRule) addFont(face);
    sharedSheet = sheetOf(styles.replace(FONT_FACE, ''));
  }
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sharedSheet];
}
