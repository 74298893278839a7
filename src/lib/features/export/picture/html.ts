/** The HTML in a figure, drawn as SVG where the page has laid it out. */
import type { Box } from '../../../figures/geometry';
import { paint, svgElement, unlessDefault } from './svg-elements';
import { baselineIn, type PictureFonts } from './text';

/** Converts a rectangle on the screen to the picture's coordinates. */
type ToPictureBox = (rect: DOMRect) => Box;

interface TextLine {
  text: string;
  box: Box;
}

/** The lengths of a dash and a gap, in border widths. */
const DASHES: Record<string, number[] | undefined> = { dashed: [3, 2], dotted: [1, 1] };

export function copyCanvas(canvas: HTMLCanvasElement, box: Box): SVGElement {
  const image = svgElement('image', { ...box, preserveAspectRatio: 'none' });
  image.setAttributeNS('http://www.w3.org/1999/xlink', 'xlink:href', canvas.toDataURL());
  return image;
}

/** An element's background and border, if it has either. */
function drawBox({ x, y, width, height }: Box, style: CSSStyleDeclaration): SVGElement[] {
  const border = parseFloat(style.borderTopWidth);
  const bottomBorder = parseFloat(style.borderBottomWidth);
  // A bottom border alone, such as the bar of a fraction, is drawn as a filled rectangle.
  if (border === 0 && bottomBorder > 0)
    return [
      svgElement('rect', {
        x,
        y: y + height - bottomBorder,
        width,
        height: bottomBorder,
        ...paint('fill', style.borderBottomColor),
      }),
    ];
  const fill = paint('fill', style.backgroundColor);
  const stroke = paint('stroke', border > 0 ? style.borderTopColor : 'none');
  if (fill.fill === 'none' && stroke.stroke === 'none') return [];
  const radius = style.borderTopLeftRadius;
  const unit = radius.endsWith('%') ? Math.min(width, height) / 100 : 1;
  // A border lies inside its box, but a stroke is centred on its line.
  const inset = border / 2;
  return [
    svgElement('rect', {
      x: x + inset,
      y: y + inset,
      width: width - border,
      height: height - border,
      rx: unlessDefault(0, Math.max(0, parseFloat(radius) * unit - inset)),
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
function linesOf(element: Element, toPictureBox: ToPictureBox): TextLine[] {
  const lines: TextLine[] = [];
  let line: TextLine | undefined;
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
      const box = toPictureBox(range.getBoundingClientRect());
      if (line && Math.abs(box.y - line.box.y) < box.height / 2) {
        line.text += piece;
        line.box.width = box.x + box.width - line.box.x;
      } else {
        line = { text: piece, box };
        lines.push(line);
      }
    }
  }
  return lines;
}

/** An HTML element's own box and words, without its children. */
export function drawHtml(
  element: Element,
  toPictureBox: ToPictureBox,
  fonts: PictureFonts,
): SVGElement[] {
  const style = getComputedStyle(element);
  if (style.visibility !== 'visible') return [];
  const elementBox = toPictureBox(element.getBoundingClientRect());
  const drawLine = ({ text, box }: TextLine) => {
    const position = {
      x: box.x + box.width / 2,
      y: baselineIn(box, style),
      'text-anchor': 'middle',
    };
    const appearance = { ...fonts.attributesOf(style), ...paint('fill', style.color) };
    return svgElement('text', { ...position, ...appearance }, [text.trim()]);
  };
  const lines = linesOf(element, toPictureBox);
  if (element instanceof HTMLInputElement && element.value) {
    lines.push({ text: element.value, box: elementBox });
  }
  return [...drawBox(elementBox, style), ...lines.map(drawLine)];
}
