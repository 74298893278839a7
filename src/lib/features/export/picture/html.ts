/** The HTML in a figure, drawn as SVG where the page has laid it out. */
import type { Box } from '../../../figures/geometry';
import { paint, svgElement, unless } from './svg-elements';
import { baselineIn, type Lettering } from './text';

/** Turns a place on the screen into one in the picture. */
type Place = (rect: DOMRect) => Box;

interface Line {
  text: string;
  box: Box;
}

/** In border widths. */
const DASHES: Record<string, number[] | undefined> = { dashed: [3, 2], dotted: [1, 1] };

export function copyCanvas(canvas: HTMLCanvasElement, box: Box): SVGElement {
  const image = svgElement('image', { ...box, preserveAspectRatio: 'none' });
  image.setAttributeNS('http://www.w3.org/1999/xlink', 'xlink:href', canvas.toDataURL());
  return image;
}

/** An element's background and border, if it has either. */
function drawBox({ x, y, width, height }: Box, style: CSSStyleDeclaration): SVGElement[] {
  const border = parseFloat(style.borderTopWidth);
  const rule = parseFloat(style.borderBottomWidth);
  // Such as the bar of a fraction.
  if (border === 0 && rule > 0)
    return [
      svgElement('rect', {
        x,
        y: y + height - rule,
        width,
        height: rule,
        ...paint('fill', style.borderBottomColor),
      }),
    ];
  const fill = paint('fill', style.backgroundColor);
  const stroke = paint('stroke', border > 0 ? style.borderTopColor : 'none');
  if (fill.fill === 'none' && stroke.stroke === 'none') return [];
  const radius = style.borderTopLeftRadius;
  const unit = radius.endsWith('%') ? Math.min(width, height) / 100 : 1;
  // A border lies inside its box, and a stroke astride its line.
  const inset = border / 2;
  return [
    svgElement('rect', {
      x: x + inset,
      y: y + inset,
      width: width - border,
      height: height - border,
      rx: unless(0, Math.max(0, parseFloat(radius) * unit - inset)),
      ...fill,
      ...stroke,
      'stroke-width': border,
      'stroke-dasharray': DASHES[style.borderTopStyle]?.map((dash) => dash * border).join(' '),
    }),
  ];
}

/**
 * An element's own words, in the lines that the page broke them into. Each line is one piece of
 * text, because words placed one by one run together in a wider font.
 */
function linesOf(element: Element, place: Place): Line[] {
  const lines: Line[] = [];
  let line: Line | undefined;
  for (const node of element.childNodes) {
    if (node instanceof Element) line = undefined;
    if (!(node instanceof Text)) continue;
    for (const { 0: piece, index } of node.data.matchAll(/\s+|[^\s-]+-?|-/g)) {
      if (!piece.trim()) {
        if (line) line.text += ' ';
        continue;
      }
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + piece.length);
      const box = place(range.getBoundingClientRect());
      if (line && Math.abs(box.y - line.box.y) < box.height / 2) {
        line.text += piece;
        line.box.width = box.x + box.width - line.box.x;
      } else lines.push((line = { text: piece, box }));
    }
  }
  return lines;
}

/** An HTML element's own box and words, without its children. */
export function drawHtml(element: Element, place: Place, lettering: Lettering): SVGElement[] {
  const style = getComputedStyle(element);
  if (style.visibility !== 'visible') return [];
  const frame = place(element.getBoundingClientRect());
  const write = ({ text, box }: Line) => {
    const spot = { x: box.x + box.width / 2, y: baselineIn(box, style), 'text-anchor': 'middle' };
    const look = { ...lettering.attributesOf(style), ...paint('fill', style.color) };
    return svgElement('text', { ...spot, ...look }, [text.trim()]);
  };
  const lines = linesOf(element, place);
  if (element instanceof HTMLInputElement && element.value) {
    lines.push({ text: element.value, box: frame });
  }
  return [...drawBox(frame, style), ...lines.map(write)];
}
