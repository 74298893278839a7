/**
 * The lettering of a saved figure. Only browsers use the fonts inside an SVG file, so the
 * attributes name common fonts, and a style sheet that only browsers heed puts ours back.
 */
import type { Box } from '../../../figures/geometry';
import { fontFacesFor } from './fonts';
import { scratchpad, unless, type Attributes } from './svg-elements';

/**
 * By generic family. Each is scaled to take about as much room as our font of that kind, so that
 * words stay inside their cells and clear of their neighbours.
 */
const STAND_INS = {
  'sans-serif': {
    families: "Arial, Helvetica, 'Liberation Sans', 'DejaVu Sans Condensed', sans-serif",
    scale: 0.88,
  },
  serif: { families: "'Times New Roman', Times, 'Liberation Serif', serif", scale: 0.95 },
  monospace: { families: "Consolas, Menlo, 'DejaVu Sans Mono', monospace", scale: 1 },
};

function standInFor(families: string) {
  const generic = families.split(',').at(-1)?.trim();
  return STAND_INS[generic === 'serif' || generic === 'monospace' ? generic : 'sans-serif'];
}

const FONT = [
  'font-family',
  'font-size',
  'font-style',
  'font-weight',
  'font-variant-numeric',
  'font-variant-ligatures',
];

/** How far a font reaches above and below its baseline, in ems. */
function reachOf({ fontStyle, fontWeight, fontFamily }: CSSStyleDeclaration) {
  // Large, because the metrics come in whole pixels.
  const size = 1000;
  const pad = scratchpad();
  pad.font = `${fontStyle} ${fontWeight} ${size}px ${fontFamily}`;
  const { fontBoundingBoxAscent, fontBoundingBoxDescent } = pad.measureText('x');
  return { above: fontBoundingBoxAscent / size, below: fontBoundingBoxDescent / size };
}

/** Where letters centred in a box stand. Few programs know `dominant-baseline`; all know this. */
export function baselineIn({ y, height }: Box, style: CSSStyleDeclaration): number {
  const { above, below } = reachOf(style);
  return y + (height + (above - below) * parseFloat(style.fontSize)) / 2;
}

/** Gives text its font, and remembers the fonts of one figure for its style sheet. */
export class Lettering {
  #classes = new Map<string, string>();

  attributesOf(style: CSSStyleDeclaration): Attributes {
    const font = FONT.map((name) => `${name}:${style.getPropertyValue(name)}`).join(';');
    if (!this.#classes.has(font)) this.#classes.set(font, `font-${this.#classes.size}`);
    const { families, scale } = standInFor(style.fontFamily);
    return {
      class: this.#classes.get(font),
      'font-family': families,
      'font-size': parseFloat(style.fontSize) * scale,
      'font-style': unless('normal', style.fontStyle),
      'font-weight': Number(style.fontWeight) >= 600 ? 'bold' : 'normal',
      'letter-spacing': unless(0, parseFloat(style.letterSpacing) || 0),
      'text-decoration': unless('none', style.textDecorationLine),
    };
  }

  async styleSheet(): Promise<string> {
    const rules = [...this.#classes].map(([font, name]) => `.${name}{${font}}`);
    return `${await fontFacesFor(rules)}\n@supports (font-kerning: auto) {\n${rules.join('\n')}\n}`;
  }
}
