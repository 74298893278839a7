/** The pictures beside a lecture's file. The lecture may be a stranger's, so nothing outside its folder is read. */
import {
  MOST_PICTURE_BYTES,
  pictureTypeOf,
  TOO_MANY_PICTURES,
  type FindPicture,
  type Pictures,
} from '$lib/features/lecture/markdown/pictures';
import { quote, InputError } from '$lib/base/input-error';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';

function isInside(folder: string, path: string): boolean {
  const relativePath = relative(folder, path);
  return relativePath.split(sep)[0] !== '..' && !isAbsolute(relativePath);
}

/** Finds pictures in a folder. Each one that `findPicture` reads is added to `pictures`. */
export function picturesIn(folder: string): { findPicture: FindPicture; pictures: Pictures } {
  const root = realpathSync(folder);
  const pictures: Pictures = {};
  let bytes = 0;

  function findPicture(name: string): string {
    if (Object.hasOwn(pictures, name)) return pictures[name];
    const outsideError = new InputError(
      `The picture ${quote(name)} is outside the lecture’s folder, so it is left out. Copy it there.`,
    );
    const path = join(root, ...name.split(/[/\\]/));
    if (!isInside(root, path)) throw outsideError;
    try {
      if (!isInside(root, realpathSync(path))) throw outsideError;
      const file = statSync(path);
      if (!file.isFile()) throw new InputError(`${quote(name)} is not a picture’s file.`);
      if (bytes + file.size > MOST_PICTURE_BYTES) throw new InputError(TOO_MANY_PICTURES);
      bytes += file.size;
      pictures[name] = `data:${pictureTypeOf(name)};base64,${readFileSync(path, 'base64')}`;
      return pictures[name];
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new InputError(
        `The picture ${quote(name)} is not beside the lecture, or cannot be read.`,
      );
    }
  }
  return { findPicture, pictures };
}
