/** The files beside a text. The text may be a stranger's, so nothing outside its folder is read. */
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { quote, InputError } from '$lib/base/input-error';
import {
  MOST_PICTURE_BYTES,
  pictureTypeOf,
  TOO_MANY_PICTURES,
  type FindPicture,
  type Pictures,
} from '$lib/features/markdown/pictures';

function isInside(folder: string, path: string): boolean {
  const relativePath = relative(folder, path);
  return relativePath.split(sep)[0] !== '..' && !isAbsolute(relativePath);
}

/** Reads a file that a text names. `checkSize` sees its size first. Throws an `InputError`. */
export function readBeside(folder: string, name: string, checkSize: (bytes: number) => void) {
  const root = realpathSync(folder);
  const outsideError = new InputError(
    `${quote(name)} is outside this text’s folder, so it is left out. Copy it there.`,
  );
  const path = join(root, ...name.split(/[/\\]/));
  if (isAbsolute(name) || !isInside(root, path)) throw outsideError;
  try {
    if (!isInside(root, realpathSync(path))) throw outsideError;
    const file = statSync(path);
    if (!file.isFile()) throw new InputError(`${quote(name)} is not a file.`);
    checkSize(file.size);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${quote(name)} is not beside this text, or cannot be read.`);
  }
}

/** Finds pictures in a folder. Each one that `findPicture` reads is added to `pictures`. */
export function picturesIn(folder: string): { findPicture: FindPicture; pictures: Pictures } {
  const pictures: Pictures = {};
  let bytes = 0;

  function findPicture(name: string): string {
    if (Object.hasOwn(pictures, name)) return pictures[name];
    const content = readBeside(folder, name, (size) => {
      if (bytes + size > MOST_PICTURE_BYTES) throw new InputError(TOO_MANY_PICTURES);
      bytes += size;
    });
    pictures[name] = `data:${pictureTypeOf(name)};base64,${content.toString('base64')}`;
    return pictures[name];
  }
  return { findPicture, pictures };
}
