import { fromUint8Array } from 'js-base64';

/** Every rule that the page lets us read: a host's sheets from other origins are closed. */
function pageRules(): CSSRule[] {
  return [...document.styleSheets, ...document.adoptedStyleSheets].flatMap((sheet) => {
    try {
      return [...sheet.cssRules];
    } catch {
      return [];
    }
  });
}

/**
 * The address that the page was loaded at. Its inline styles are relative to that, even after the
 * router has changed the address.
 */
const loadedAt = () => performance.getEntriesByType('navigation')[0]?.name ?? location.href;

/** By address, as a film needs them for every frame. */
const fetched = new Map<string, string>();

async function inlined({ cssText, parentStyleSheet }: CSSRule): Promise<string> {
  const [, source] = cssText.match(/url\("(?!data:)([^"]+)"\)/) ?? [];
  if (!source) return cssText;
  const { href } = new URL(source, parentStyleSheet?.href ?? loadedAt());
  if (!fetched.has(href)) {
    const bytes = new Uint8Array(await (await fetch(href)).arrayBuffer());
    fetched.set(href, fromUint8Array(bytes));
  }
  return cssText.replace(source, `data:font/woff2;base64,${fetched.get(href)}`);
}

const HEAVIEST_REGULAR = 500;

/** Whether text that is styled by `rule` could be drawn with this font face. */
function mayUse(rule: string, { style }: CSSFontFaceRule): boolean {
  const family = style.getPropertyValue('font-family').replaceAll('"', '');
  const weight = style.getPropertyValue('font-weight');
  const isBoldFace = weight === 'bold' || parseInt(weight) > HEAVIEST_REGULAR;
  const isBoldText = Number(rule.match(/font-weight:(\d+)/)?.[1]) > HEAVIEST_REGULAR;
  const isItalicFace = style.getPropertyValue('font-style') === 'italic';
  const isItalicText = rule.includes('font-style:italic');
  const isNamed = family.startsWith('Chalktrace') && rule.includes(family);
  return isNamed && (isBoldText || !isBoldFace) && (isItalicText || !isItalicFace);
}

/** The `@font-face` rules of those of our faces that a figure's `rules` use, with their files inside. */
export async function fontFacesFor(rules: string[]): Promise<string> {
  const faces = pageRules().filter(
    (face) => face instanceof CSSFontFaceRule && rules.some((rule) => mayUse(rule, face)),
  );
  return (await Promise.all(faces.map(inlined))).join('\n');
}
