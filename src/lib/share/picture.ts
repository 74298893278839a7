/** Turns the figure on stage into a file that needs nothing from the site. */
import { fontFacesFor } from './picture-fonts';
import { drawHtml, styledCopy, svgElement } from './picture-parts';

const MARGIN = 12;
const PNG_SCALE = 2;

async function settled(figure: HTMLElement) {
  await document.fonts.ready;
  for (const animation of figure.getAnimations({ subtree: true })) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

async function svgOf(figure: HTMLElement, title: string): Promise<SVGElement> {
  await settled(figure);
  const origin = figure.getBoundingClientRect();
  // A slide deck may have scaled the stage.
  const zoom = origin.width / figure.offsetWidth;
  const place = ({ x, y, width, height }: DOMRect) => ({
    x: (x - origin.x) / zoom + MARGIN,
    y: (y - origin.y) / zoom + MARGIN,
    width: width / zoom,
    height: height / zoom,
  });

  function draw(element: Element): SVGElement[] {
    const box = place(element.getBoundingClientRect());
    if (element.matches('.visually-hidden, .button, select')) return [];
    if (element instanceof HTMLCanvasElement) {
      const style = `image-rendering:${getComputedStyle(element).imageRendering}`;
      const href = element.toDataURL();
      return [svgElement('image', { ...box, href, style, preserveAspectRatio: 'none' })];
    }
    if (element instanceof SVGSVGElement) {
      const copy = styledCopy(element);
      for (const [key, value] of Object.entries(box)) copy.setAttribute(key, String(value));
      return [copy];
    }
    return [...drawHtml(element, place), ...[...element.children].flatMap(draw)];
  }

  const [width, height] = [figure.offsetWidth + 2 * MARGIN, figure.offsetHeight + 2 * MARGIN];
  const fill = getComputedStyle(figure.closest('.stage') ?? figure).backgroundColor;
  const svg = svgElement('svg', { width, height, viewBox: `0 0 ${width} ${height}` });
  svg.append(svgElement('title', {}, title), svgElement('rect', { width, height, fill }));
  svg.append(...draw(figure));
  svg.prepend(svgElement('style', {}, await fontFacesFor(svg.innerHTML)));
  return svg;
}

async function pngOf(markup: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

export async function pictureOf(figure: HTMLElement, kind: 'svg' | 'png', title: string) {
  const markup = new XMLSerializer().serializeToString(await svgOf(figure, title));
  return kind === 'png' ? pngOf(markup) : new Blob([markup], { type: 'image/svg+xml' });
}
