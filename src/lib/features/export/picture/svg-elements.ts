/** What every part of a saved figure is made of: SVG 1.1 elements, and its plain colours. */

/** An attribute whose value is undefined is left out. */
export type Attributes = Record<string, string | number | undefined>;

export const rounded = (value: number) => Number(value.toFixed(3));

/** The value, or undefined if it is the default, so that its attribute is left out. */
export const unlessDefault = (defaultValue: string | number, value: string | number) =>
  value === defaultValue ? undefined : value;

export function svgElement(name: string, attributes: Attributes, children: (Node | string)[] = []) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    element.setAttribute(key, String(typeof value === 'number' ? rounded(value) : value));
  }
  for (const child of children) element.append(child);
  return element;
}

/** Wraps parts in a `g`, unless there are no parts or no attributes to set. */
export function group(attributes: Attributes, parts: SVGElement[]): SVGElement[] {
  const isNeeded =
    parts.length > 0 && Object.values(attributes).some((value) => value !== undefined);
  return isNeeded ? [svgElement('g', attributes, parts)] : parts;
}

/** Controls are no part of the picture, and nor is what the screen does not show. */
export const isLeftOut = (element: Element, { display, opacity }: CSSStyleDeclaration) =>
  element.matches('[data-control], select, .visually-hidden') ||
  display === 'none' ||
  opacity === '0';

let scratch: OffscreenCanvasRenderingContext2D | null | undefined;

/** A canvas of one pixel, for asking the browser about colours and fonts. */
export function scratchContext(): OffscreenCanvasRenderingContext2D {
  scratch ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!scratch) throw new Error('This browser has no canvas to draw on.');
  return scratch;
}

/** The red, green, blue and alpha bytes of a colour in any colour space. */
function bytesOf(colour: string): number[] {
  const context = scratchContext();
  const pixelOf = (paint: string) => {
    context.clearRect(0, 0, 1, 1);
    context.fillStyle = paint;
    context.fillRect(0, 0, 1, 1);
    return [...context.getImageData(0, 0, 1, 1).data];
  };
  // A nearly transparent pixel keeps few bits of its hue, so the hue is read from an opaque one.
  const opaque = colour.replace(/\/[^)]+/, '').replace(/^rgba(.+),[^,]+$/, 'rgb$1)');
  return [...pixelOf(opaque).slice(0, 3), pixelOf(colour)[3]];
}

/** A cache, as asking the canvas is slow, and a film needs the same few colours in every frame. */
const bytesByColour = new Map<string, number[]>();

/** SVG 1.1 knows no colour spaces, and takes a colour's alpha as an attribute of its own. */
export function paint(role: 'fill' | 'stroke', colour: string, opacity = 1): Attributes {
  if (colour === 'none') return { [role]: 'none' };
  if (!bytesByColour.has(colour)) bytesByColour.set(colour, bytesOf(colour));
  const [red, green, blue, alpha] = bytesByColour.get(colour)!;
  const totalOpacity = (opacity * alpha) / 255;
  if (totalOpacity === 0) return { [role]: 'none' };
  const digits = [red, green, blue].map((byte) => byte.toString(16).padStart(2, '0'));
  return { [role]: `#${digits.join('')}`, [`${role}-opacity`]: unlessDefault(1, totalOpacity) };
}
