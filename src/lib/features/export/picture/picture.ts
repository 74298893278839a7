/** Turns the figure on stage into a file that needs nothing from the site. */
import { InputError } from '../../../base/input-error';
import { copyCanvas, drawHtml } from './html';
import { group, isLeftOut, paint, svgElement, unlessDefault } from './svg-elements';
import { copyDrawing } from './shapes';
import { PictureFonts } from './text';

const MARGIN = 12;
const PNG_SCALE = 2;

async function finishAnimations(figure: HTMLElement) {
  await document.fonts.ready;
  for (const animation of figure.getAnimations({ subtree: true })) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

/** The figure just as it stands, even in the middle of a motion. */
async function markupOf(figure: HTMLElement, title: string): Promise<string> {
  const origin = figure.getBoundingClientRect();
  // A slide deck may have scaled the stage.
  const zoom = origin.width / figure.offsetWidth;
  const toPictureBox = ({ x, y, width, height }: DOMRect) => ({
    x: (x - origin.x) / zoom + MARGIN,
    y: (y - origin.y) / zoom + MARGIN,
    width: width / zoom,
    height: height / zoom,
  });
  const fonts = new PictureFonts();

  function partsOf(element: Element): SVGElement[] {
    const box = toPictureBox(element.getBoundingClientRect());
    if (element instanceof HTMLCanvasElement) return [copyCanvas(element, box)];
    if (element instanceof SVGSVGElement) return copyDrawing(element, box, fonts);
    return [...drawHtml(element, toPictureBox, fonts), ...[...element.children].flatMap(draw)];
  }
  function draw(element: Element): SVGElement[] {
    const style = getComputedStyle(element);
    if (isLeftOut(element, style)) return [];
    return group({ opacity: unlessDefault('1', style.opacity) }, partsOf(element));
  }

  const width = figure.offsetWidth + 2 * MARGIN;
  const height = figure.offsetHeight + 2 * MARGIN;
  const { backgroundColor } = getComputedStyle(figure.closest('.bench > *, .stage') ?? figure);
  const parts = draw(figure);
  const svg = svgElement(
    'svg',
    { version: '1.1', width, height, viewBox: `0 0 ${width} ${height}` },
    [
      svgElement('title', {}, [title]),
      svgElement('style', { type: 'text/css' }, [await fonts.styleSheet()]),
      svgElement('rect', { width, height, ...paint('fill', backgroundColor) }),
      ...parts,
    ],
  );
  return new XMLSerializer().serializeToString(svg);
}

async function loadSvgImage(markup: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode();
  return image;
}

/** A canvas draws SVG only from an image. If even a blank one fails, the page forbids them. */
export async function imageOf(figure: HTMLElement): Promise<HTMLImageElement> {
  await loadSvgImage('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>').catch(() => {
    throw new InputError(
      'This page’s security policy forbids the data: images that a PNG or a film is made from. Save it as SVG.',
    );
  });
  return loadSvgImage(await markupOf(figure, ''));
}

export async function pictureOf(figure: HTMLElement, kind: 'svg' | 'png', title: string) {
  await finishAnimations(figure);
  if (kind === 'svg') return new Blob([await markupOf(figure, title)], { type: 'image/svg+xml' });
  const image = await imageOf(figure);
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
