/** Copies of the page's SVG, with all that CSS does to it turned into SVG 1.1 attributes. */
import type { Box } from '../../../figures/geometry';
import {
  group,
  isLeftOut,
  paint,
  rounded,
  svgElement,
  unlessDefault,
  type Attributes,
} from './svg-elements';
import { baselineIn, type PictureFonts } from './text';

const GEOMETRY = /^([cdr]?[xy]|[xy][12]|r|d|points|width|height)$/;

const numbersIn = (value: string) => value.split(/[ ,]+/).map(parseFloat).filter(Number.isFinite);

const geometryOf = ({ attributes }: Element): Attributes =>
  Object.fromEntries(
    [...attributes]
      .filter(({ name }) => GEOMETRY.test(name))
      .map(({ name, value }) => [name, value]),
  );

/** CSS's `translate`, `rotate`, `scale` and `transform` as one, about the point (0, 0). */
function matrixOf(element: SVGGraphicsElement, style: CSSStyleDeclaration): DOMMatrix {
  const [left = 0, top = 0] = numbersIn(style.translate);
  const [angle = 0] = numbersIn(style.rotate);
  const [scaleX = 1, scaleY = scaleX] = numbersIn(style.scale);
  const matrix = new DOMMatrix().translate(left, top).rotate(angle).scale(scaleX, scaleY);
  if (style.transform !== 'none') return matrix.multiply(new DOMMatrix(style.transform));
  // Not every browser counts the `transform` attribute as a style.
  return [...element.transform.baseVal].reduce(
    (product, step) => product.multiply(step.matrix),
    matrix,
  );
}

/**
 * The dashes in px. Few programs know `pathLength`, and the rest would draw a faint dotted line.
 */
function dashesOf(element: Element, style: CSSStyleDeclaration): Attributes {
  const dashes = numbersIn(style.strokeDasharray);
  if (dashes.length === 0) return {};
  const offset = parseFloat(style.strokeDashoffset);
  let unit = 1;
  if (element instanceof SVGGeometryElement && element.pathLength.baseVal > 0) {
    if (offset === 0 && dashes[0] >= element.pathLength.baseVal) return {};
    unit = element.getTotalLength() / element.pathLength.baseVal;
  }
  return {
    'stroke-dasharray': dashes.map((dash) => rounded(dash * unit)).join(' '),
    'stroke-dashoffset': unlessDefault(0, offset * unit),
  };
}

const fillOf = (style: CSSStyleDeclaration) => paint('fill', style.fill, Number(style.fillOpacity));

function strokeOf(element: Element, style: CSSStyleDeclaration): Attributes {
  const stroke = paint('stroke', style.stroke, Number(style.strokeOpacity));
  if (stroke.stroke === 'none') return {};
  return {
    ...stroke,
    ...dashesOf(element, style),
    'stroke-width': parseFloat(style.strokeWidth),
    'stroke-linecap': unlessDefault('butt', style.strokeLinecap),
    'stroke-linejoin': unlessDefault('miter', style.strokeLinejoin),
  };
}

/** The paint of each copy of a shape: SVG 1.1 needs two to put a stroke under a fill. */
function paintsOf(element: Element, style: CSSStyleDeclaration): Attributes[] {
  const fill = fillOf(style);
  const stroke = strokeOf(element, style);
  if (style.visibility !== 'visible') return [];
  if (!stroke.stroke) return fill.fill === 'none' ? [] : [fill];
  if (style.paintOrder.startsWith('stroke')) return [{ fill: 'none', ...stroke }, fill];
  return [{ ...fill, ...stroke }];
}

function copyTextNodes(
  parent: Element,
  paintAttributes: Attributes,
  fonts: PictureFonts,
): (Node | string)[] {
  return [...parent.childNodes].flatMap((child): (Node | string)[] => {
    // SVG 1.1 drops a line break, where a browser shows a space.
    if (child instanceof Text) return [child.data.replace(/[ \t\n]+/g, ' ')];
    if (!(child instanceof SVGTSpanElement)) return [];
    const style = getComputedStyle(child);
    const appearance = {
      ...fonts.attributesOf(style),
      ...(paintAttributes.fill !== 'none' && fillOf(style)),
    };
    return [
      svgElement(
        'tspan',
        { ...geometryOf(child), ...appearance },
        copyTextNodes(child, paintAttributes, fonts),
      ),
    ];
  });
}

function copyText(text: SVGTextElement, style: CSSStyleDeclaration, fonts: PictureFonts) {
  if (text.getNumberOfChars() === 0) return [];
  const attributes = {
    ...geometryOf(text),
    y: baselineIn(text.getExtentOfChar(0), style),
    dy: undefined,
    'text-anchor': unlessDefault('start', style.textAnchor),
    ...fonts.attributesOf(style),
  };
  return paintsOf(text, style).map((paintAttributes) =>
    svgElement(
      'text',
      { ...attributes, ...paintAttributes },
      copyTextNodes(text, paintAttributes, fonts),
    ),
  );
}

function partsOf(element: Element, style: CSSStyleDeclaration, fonts: PictureFonts): SVGElement[] {
  if (element instanceof SVGTextElement) return copyText(element, style, fonts);
  if (element instanceof SVGGeometryElement) {
    const geometry = geometryOf(element);
    return paintsOf(element, style).map((paintAttributes) =>
      svgElement(element.tagName, { ...geometry, ...paintAttributes }),
    );
  }
  return [...element.children].flatMap((child) => copyElement(child, fonts));
}

function copyElement(element: Element, fonts: PictureFonts): SVGElement[] {
  const style = getComputedStyle(element);
  if (!(element instanceof SVGGraphicsElement) || isLeftOut(element, style)) return [];
  const { a, b, c, d, e, f, isIdentity } = matrixOf(element, style);
  // An element that is squashed flat, like the far side of a card, is left out: some programs fail
  // on its matrix.
  if (a * d === b * c) return [];
  const transform = isIdentity ? undefined : `matrix(${[a, b, c, d, e, f].map(rounded).join(' ')})`;
  const opacity = unlessDefault('1', style.opacity);
  return group({ transform, opacity }, partsOf(element, style, fonts));
}

/**
 * Copies an `svg` whose units are px into a group, as slide programs misplace an `svg` inside
 * another.
 */
export function copyDrawing(drawing: SVGSVGElement, box: Box, fonts: PictureFonts): SVGElement[] {
  const style = getComputedStyle(drawing);
  const transform = `translate(${rounded(box.x)} ${rounded(box.y)})`;
  const parts = partsOf(drawing, style, fonts);
  if (style.overflow === 'visible') return group({ transform }, parts);

  const { width, height } = box;
  const id = `clip-${[box.x, box.y, width, height].map(Math.round).join('-')}`;
  const clip = svgElement('clipPath', { id }, [svgElement('rect', { width, height })]);
  return [clip, ...group({ transform, 'clip-path': `url(#${id})` }, parts)];
}
