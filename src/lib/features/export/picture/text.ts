/**
 * The text of a saved figure. Only browsers use the fonts inside an SVG file, so the attributes
 * name common fonts, and a style sheet that only browsers apply puts ours back.
 */
import type { Box } from '../../../figures/geometry';
import { fontFacesFor } from './fonts';
import { scratchContext, unlessDefault, type Attributes } from './svg-elements';

/**
 * The common fonts for each generic family. Each is scaled to take about as much room as our font
 * of that kind, so that words stay inside their cells and clear of their neighbours.
 */
const FALLBACK_FONTS = {
  'sans-serif': {
    families: "Arial, Helvetica, 'Liberation Sans', 'DejaVu Sans Condensed', sans-serif",
    scale: 0.88,
  },
  serif: { families: "'Times New Roman', Times, 'Liberation Serif', serif", scale: 0.95 },
  monospace: { families: "Consolas, Menlo, 'DejaVu Sans Mono', monospace", scale: 1 },
};

function fallbackFontFor(families: string) {
  const generic = families.split(',').at(-1)?.trim();
  return FALLBACK_FONTS[generic === 'serif' || generic === 'monospace' ? generic : 'sans-serif'];
}

const LIGHTEST_BOLD = 600;

const FONT_PROPERTIES = [
  'font-family',
  'font-size',
  'font-style',
  'font-weight',
  'font-variant-numeric',
  'font-variant-ligatures',
];

/** How far a font reaches above and below its baseline, in ems. */
function metricsOf({ fontStyle, fontWeight, fontFamily }: CSSStyleDeclaration) {
  // The size is large because the metrics come in whole pixels.
  const size = 1000;
  const context = scratchContext();
  context.font = `${fontStyle} ${fontWeight} ${size}px ${fontFamily}`;
  const { fontBoundingBoxAscent, fontBoundingBoxDescent } = context.measureText('x');
  return { ascent: fontBoundingBoxAscent / size, descent: fontBoundingBoxDescent / size };
}

/**
 * The baseline of text that is centred in a box. It is worked out here, as few programs know
 * `dominant-baseline`.
 */
export function baselineIn({ y, height }: Box, style: CSSStyleDeclaration): number {
  const { ascent, descent } = metricsOf(style);
  return y + (height + (ascent - descent) * parseFloat(style.fontSize)) / 2;
}

/** Gives text its font, and remembers the fonts of one figure for its style sheet. */
export class PictureFonts {
  #classes = new Map<string, string>();

  attributesOf(style: CSSStyleDeclaration): Attributes {
    const font = FONT_PROPERTIES.map((name) => `${name}:${style.getPropertyValue(name)}`).join(';');
    if (!this.#classes.has(font)) this.#classes.set(font, `font-${this.#classes.size}`);
    const { families, scale } = fallbackFontFor(style.fontFamily);
    return {
      class: this.#classes.get(font),
      'font-family': families,
      'font-size': parseFloat(style.fontSize) * scale,
      'font-style': unlessDefault('normal', style.fontStyle),
      'font-weight': Number(style.fontWeight) >= LIGHTEST_BOLD ? 'bold' : 'normal',
      'letter-spacing': unlessDefault(0, parseFloat(style.letterSpacing) || 0),
      'text-decoration': unlessDefault('none', style.textDecorationLine),
    };
  }

  async styleSheet(): Promise<string> {
    const rules = [...this.#classes].map(([font, name]) => `.${name}{${font}}`);
    return `${await fontFacesFor(rules)}\n@supports (font-kerning: auto) {\n${rules.join('\n')}\n}`;
  }
}
