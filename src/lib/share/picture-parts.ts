/** Copies of what is drawn in the page, as plain SVG with its styles written in. */
import type { Box } from '../figures/geometry';

const FONT = ['font-family', 'font-size', 'font-style', 'font-weight', 'font-variant-numeric'];
const INHERITED = [
  ...FONT,
  ...['fill', 'fill-opacity', 'stroke', 'stroke-opacity', 'stroke-width', 'stroke-dasharray'],
  ...['stroke-dashoffset', 'stroke-linecap', 'stroke-linejoin', 'paint-order', 'visibility'],
  ...['text-anchor', 'font-variant-ligatures', 'letter-spacing'],
];
/** Properties that are not inherited, each with the value that needs no saying. */
const OWN = {
  opacity: '1',
  'dominant-baseline': 'auto',
  'text-decoration-line': 'none',
  'vector-effect': 'none',
  transform: 'none',
  translate: 'none',
  rotate: 'none',
  scale: 'none',
};

export function svgElement(name: string, attributes: object, text = ''): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  element.textContent = text;
  return element;
}

let swatch: OffscreenCanvasRenderingContext2D | null | undefined;

/** Slide programs know no colour spaces, so a mixed colour is painted and read back as RGB. */
function portable(value: string): string {
  if (!/^(color|ok(lab|lch))\(/.test(value)) return value;
  swatch ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!swatch) return value;
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = value;
  swatch.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = swatch.getImageData(0, 0, 1, 1).data;
  return `rgba(${red}, ${green}, ${blue}, ${(alpha / 255).toFixed(3)})`;
}

export function styledCopy(original: Element, above?: CSSStyleDeclaration): SVGElement {
  const style = getComputedStyle(original);
  const kept = [...original.attributes].filter(
    ({ name }) => !/^(class|style|role|tabindex|aria-|data-)/.test(name),
  );
  const copy = svgElement(original.tagName, Object.fromEntries(kept.map((a) => [a.name, a.value])));
  const valueOf = (name: string) => style.getPropertyValue(name);
  const names = [
    ...INHERITED.filter((name) => valueOf(name) !== above?.getPropertyValue(name)),
    ...Object.entries(OWN).flatMap(([name, usual]) => (valueOf(name) === usual ? [] : name)),
  ];
  const isMoved = names.some((name) => /^(transform|translate|rotate|scale)$/.test(name));
  if (isMoved) names.push('transform-origin', 'transform-box');
  for (const name of names) copy.style.setProperty(name, portable(valueOf(name)));

  for (const child of original.childNodes) {
    if (child instanceof Text) copy.append(child.data);
    else if (child instanceof Element && getComputedStyle(child).display !== 'none') {
      copy.append(styledCopy(child, style));
    }
  }
  return copy;
}

/** An HTML element's own box and words, without its children. */
export function drawHtml(element: Element, place: (rect: DOMRect) => Box): SVGElement[] {
  const style = getComputedStyle(element);
  const frame = element.getBoundingClientRect();
  const write = (text: string, rect: DOMRect) => {
    const { x, y, width, height } = place(rect);
    const centre = { x: x + width / 2, y: y + height / 2 };
    const anchor = { 'text-anchor': 'middle', 'dominant-baseline': 'central' };
    const word = svgElement('text', { ...centre, ...anchor, fill: portable(style.color) }, text);
    for (const name of FONT) word.style.setProperty(name, style.getPropertyValue(name));
    return word;
  };

  const parts = [
    svgElement('rect', {
      ...place(frame),
      rx: parseFloat(style.borderTopLeftRadius),
      fill: portable(style.backgroundColor),
      stroke: portable(style.borderTopColor),
      'stroke-width': parseFloat(style.borderTopWidth),
    }),
  ];
  if (element instanceof HTMLInputElement) parts.push(write(element.value, frame));
  // Word by word, because the page has already decided where its lines break.
  for (const node of element.childNodes) {
    if (!(node instanceof Text)) continue;
    for (const { 0: word, index } of node.data.matchAll(/\S+/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      parts.push(write(word, range.getBoundingClientRect()));
    }
  }
  return parts;
}
