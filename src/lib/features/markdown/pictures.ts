/** The pictures that a text can show: those written into it, and files that go with it. */
import { escape } from 'html-escaper';
import { quote, InputError } from '../../base/input-error.ts';
import type { TextProblem } from './problem.ts';

/** The `data:` address of each picture, by the name that the Markdown or the file has. */
export type Pictures = Record<string, string>;

/** Gives a file's `data:` address, or throws an `InputError`. */
export type FindPicture = (path: string) => string;

export const MOST_PICTURE_BYTES = 32 * 2 ** 20;
export const TOO_MANY_PICTURES = 'The pictures are over the limit of 32 MiB in all.';

const TYPES: Record<string, string> = {
  png: 'png',
  jpg: 'jpeg',
  jpeg: 'jpeg',
  gif: 'gif',
  webp: 'webp',
  avif: 'avif',
  svg: 'svg+xml',
};
export const PICTURE_ENDINGS = Object.keys(TYPES).map((ending) => `.${ending}`);

/** In an `img`, even SVG runs no script and loads nothing. */
const DATA_ADDRESS = /^data:image\/(png|jpe?g|gif|webp|avif|svg\+xml);base64,[\w+/=]+$/;

export function pictureTypeOf(name: string): string | undefined {
  const ending = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
  return Object.hasOwn(TYPES, ending) ? `image/${TYPES[ending]}` : undefined;
}

export const fileNameOf = (path: string) => path.split(/[/\\]/).at(-1)?.normalize() ?? '';

/**
 * Finds a picture by its path, or else by its name alone, as a browser is not told which folder a
 * file came from.
 */
export const pictureFinderFor =
  (pictures: Pictures): FindPicture =>
  (path) => {
    const name = [path, fileNameOf(path)].find((candidate) => Object.hasOwn(pictures, candidate));
    if (name) return pictures[name];
    throw new InputError(
      `The picture ${quote(path)} is missing. Drop its file on the editor, or choose Add pictures from Open.`,
    );
  };

/** Marp writes a picture's size and place among the words that describe it. */
const MARP_WORD =
  /^(bg|fit|contain|cover|auto|center|vertical|(left|right)(:.*)?|(w|h|width|height):.*|\d+%)$/;
/** Marp's slide is 1,280 px wide, where ours is about 35 em. */
const PX_PER_EM = 1280 / 35;

function addressOf(path: string, findPicture: FindPicture): string {
  if (/^([a-z][a-z\d+.-]+:|\/\/)/i.test(path))
    throw new InputError(
      `${quote(path)} is left out, as nothing is loaded from elsewhere. Save the picture beside the text, and give its file’s name.`,
    );
  if (!pictureTypeOf(path))
    throw new InputError(
      `${quote(path)} is left out. A picture must be PNG, JPEG, GIF, WebP, AVIF or SVG, and a stage needs a scene’s link on a line of its own.`,
    );
  return findPicture(path);
}

/** The `img` for a picture. Throws an `InputError` if the picture cannot be shown. */
export function pictureHtml(path: string, description: string, findPicture: FindPicture): string {
  const address = path.startsWith('data:') ? path : addressOf(path, findPicture);
  if (!DATA_ADDRESS.test(address))
    throw new InputError('This picture is damaged, or is not PNG, JPEG, GIF, WebP, AVIF or SVG.');
  const words = description.split(/\s+/);
  const sizes: string[] = [];
  for (const word of words) {
    const [, side, pixels] = word.match(/^(w|h)(?:idth|eight)?:(\d+)(?:px)?$/) ?? [];
    if (!side) continue;
    const size = `${(Number(pixels) / PX_PER_EM).toFixed(2)}em`;
    sizes.push(`${side === 'w' ? 'width' : 'height'}:${size}`);
  }
  const hasMarpWords = words[0] === 'bg' || sizes.length > 0;
  const alt = words.filter((word) => !hasMarpWords || !MARP_WORD.test(word)).join(' ');
  const style = sizes.length > 0 ? ` style="${sizes.join(';')}"` : '';
  return `<img src="${address}" alt="${escape(alt.trim())}"${style}>`;
}

export interface PictureUse {
  path: string;
  line: number;
}

/**
 * Reports pictures in different folders that share a name, since `pictureFinderFor` cannot tell them
 * apart.
 */
export function clashesAmong(uses: PictureUse[], pictures: Pictures): TextProblem[] {
  const firstPaths = new Map<string, string>();
  const problems: TextProblem[] = [];
  for (const { path: written, line } of uses) {
    const name = fileNameOf(written);
    const isFoundByPath = written !== name && Object.hasOwn(pictures, written);
    if (isFoundByPath || !Object.hasOwn(pictures, name)) continue;
    const path = written.replace(/^\.\//, '');
    const first = firstPaths.get(name) ?? path;
    firstPaths.set(name, first);
    const message = `${quote(path)} and ${quote(first)} show the same picture, as a browser knows only a file’s name. Rename one.`;
    if (first !== path) problems.push({ line, message });
  }
  return problems;
}
