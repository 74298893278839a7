/** Copies of the page's SVG, with all that CSS does to it turned into SVG 1.1 attributes. */
import type { Box } from '../../../figures/geometry';
import {
  group,
  isLeftOut,
  paint,
  rounded,
  svgElement,
  unless,
  type Attributes,
} from './svg-elements';
import { baselineIn, type Lettering } from './text';

const GEOMETRY = /^([cdr]?[xy]|[xy][12]|r|d|points|width|height)$/;

const numbersIn = (value: string) => value.split(/[ ,]+/).map(parseFloat).filter(Number.isFinite);

const geometryOf = ({ attributes }: Element): Attributes =>
  Object.fromEntries(
    [...attributes].filter(({ name }) => GEOMETRY.test(name)).map((a) => [a.name, a.value]),
  );

/** CSS's `translate`, `rotate`, `scale` and `transform` as one, about the point (0, 0). */
function matrixOf(element: SVGGraphicsElement, style: CSSStyleDeclaration): DOMMatrix {
  const [left = 0, top = 0] = numbersIn(style.translate);
  const [angle = 0] = numbersIn(style.rotate);
  const [across = 1, down = across] = numbersIn(style.scale);
  const matrix = new DOMMatrix().translate(left, top).rotate(angle).scale(across, down);
  if (style.transform !== 'none') return matrix.multiply(new DOMMatrix(style.transform));
  // Not every browser counts the `transform` attribute as a style.
  return [...element.transform.baseVal].reduce((all, step) => all.multiply(step.matrix), matrix);
}

/** Dashes in px. Few programs know `pathLength`, and the others would draw a faint dotted line. */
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
    'stroke-dashoffset': unless(0, offset * unit),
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
    'stroke-linecap': unless('butt', style.strokeLinecap),
    'stroke-linejoin': unless('miter', style.strokeLinejoin),
  };
}

/** The paint of each copy of a shape: SVG 1.1 needs two to put a stroke under a fill. */
function coatsOf(element: Element, style: CSSStyleDeclaration): Attributes[] {
  const fill = fillOf(style);
  const stroke = strokeOf(element, style);
  if (style.visibility !== 'visible') return [];
  if (!stroke.stroke) return fill.fill === 'none' ? [] : [fill];
  if (style.paintOrder.startsWith('stroke')) return [{ fill: 'none', ...stroke }, fill];
  return [{ ...fill, ...stroke }];
}

function wordsOf(parent: Element, coat: Attributes, lettering: Lettering): (Node | string)[] {
  return [...parent.childNodes].flatMap((child): (Node | string)[] => {
    // SVG 1.1 drops a line break, where a browser shows a space.
    if (child instanceof Text) return [child.data.replace(/[ \t\n]+/g, ' ')];
    if (!(child instanceof SVGTSpanElement)) return [];
    const style = getComputedStyle(child);
    const look = { ...lettering.attributesOf(style), ...(coat.fill !== 'none' && fillOf(style)) };
    return [
      svgElement('tspan', { ...geometryOf(child), ...look }, wordsOf(child, coat, lettering)),
    ];
  });
}

function copyText(text: SVGTextElement, style: CSSStyleDeclaration, lettering: Lettering) {
  if (text.getNumberOfChars() === 0) return [];
  const attributes = {
    ...geometryOf(text),
    y: baselineIn(text.getExtentOfChar(0), style),
    dy: undefined,
    'text-anchor': unless('start', style.textAnchor),
    ...lettering.attributesOf(style),
  };
  return coatsOf(text, style).map((coat) =>
    svgElement('text', { ...attributes, ...coat }, wordsOf(text, coat, lettering)),
  );
}

function partsOf(element: Element, style: CSSStyleDeclaration, lettering: Lettering): SVGElement[] {
  if (element instanceof SVGTextElement) return copyText(element, style, lettering);
  if (element instanceof SVGGeometryElement) {
    const geometry = geometryOf(element);
    return coatsOf(element, style).map((coat) =>
      svgElement(element.tagName, { ...geometry, ...coat }),
    );
  }
  return [...element.children].flatMap((child) => copy(child, lettering));
}

function copy(element: Element, lettering: Lettering): SVGElement[] {
  const style = getComputedStyle(element);
  if (!(element instanceof SVGGraphicsElement) || isLeftOut(element, style)) return [];
  const { a, b, c, d, e, f, isIdentity } = matrixOf(element, style);
  // Squashed flat, like the far side of a card. Some programs stop at such a matrix.
  if (a * d === b * c) return [];
  const transform = isIdentity ? undefined : `matrix(${[a, b, c, d, e, f].map(rounded).join(' ')})`;
  const opacity = unless('1', style.opacity);
  return group({ transform, opacity }, partsOf(element, style, lettering));
}

/** A drawing whose units are px, as a group: slide programs misplace an `svg` inside another. */
export function copyDrawing(drawing: SVGSVGElement, box: Box, lettering: Lettering): SVGElement[] {
  const style = getComputedStyle(drawing);
  const transform = `translate(${rounded(box.x)} ${rounded(box.y)})`;
  const parts = partsOf(drawing, style, lettering);
  if (style.overflow === 'visible') return group({ transform }, parts);

  const { width, height } = box;
  const id = `clip-${[box.x, box.y, width, height].map(Math.round).join('-')}`;
  const clip = svgElement('clipPath', { id }, [svgElement('rect', { width, height })]);
  return [clip, ...group({ transform, 'clip-path': `url(#${id})` }, parts)];
}
