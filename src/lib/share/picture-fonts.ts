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

/** Styles inside a page are relative to where it was loaded, and the site's address moves on. */
const loadedAt = () => performance.getEntriesByType('navigation')[0]?.name ?? location.href;

/** By address, as a film needs them for every frame. */
const fetched = new Map<string, string>();

async function inlined({ cssText, parentStyleSheet }: CSSRule): Promise<string> {
  const [, source] = cssText.match(/url\("(?!data:)([^"]+)"\)/) ?? [];
  if (!source) return cssText;
  const { href } = new URL(source, parentStyleSheet?.href ?? loadedAt());
  if (!fetched.has(href)) {
    const bytes = new Uint8Array(await (await fetch(href)).arrayBuffer());
    fetched.set(href, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')));
  }
  return cssText.replace(source, `data:font/woff2;base64,${fetched.get(href)}`);
}

/** The `@font-face` rules of those of our families that `markup` names, with their files inside. */
export async function fontFacesFor(markup: string): Promise<string> {
  const faces = pageRules().filter((rule) => {
    if (!(rule instanceof CSSFontFaceRule)) return false;
    const family = rule.style.getPropertyValue('font-family').replaceAll('"', '');
    return family.startsWith('Chalktrace') && markup.includes(family);
  });
  return (await Promise.all(faces.map(inlined))).join('\n');
}
