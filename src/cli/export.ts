import { listed } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { InputError } from '$lib/base/input-error';
import * as fs from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { filesIn, hashOf, removePart, statOf, writeWhole } from './files';
import { readReceipt, writeReceipt } from './receipt';
import { WrongCall } from './usage';

/** The first folder on the way to a file that is really a file or a link. */
const blockerOf = (target: string, name: string) =>
  [...name.matchAll(/\//g)]
    .map(({ index }) => name.slice(0, index))
    .find((folder) => statOf(join(target, folder))?.isDirectory() === false);

export function exportBuild(build: string, folder: string): void {
  if (!folder.trim()) throw new WrongCall('export needs a folder.');
  const target = resolve(folder);
  if (relative(build, target).split(sep)[0] !== '..' && target.startsWith(resolve(build))) {
    throw new InputError(`${folder} is inside the build itself. Choose another folder.`);
  }
  if (fs.existsSync(target) && !fs.statSync(target).isDirectory()) {
    throw new InputError(`${folder} is a file, not a folder.`);
  }

  const files = new Map(filesIn(build).map((name) => [name, hashOf(join(build, name))]));
  const earlier = readReceipt(target);
  const known = [earlier.files, earlier.coming, files];
  const names = [...new Set(known.flatMap((hashes) => [...hashes.keys()]))].filter(
    (name) => !name.split(/[/\\]/).includes('..') && !blockerOf(target, name),
  );
  /** The files in the folder that are just as some export wrote them, with their hashes. */
  const ours = new Map<string, string>();
  for (const name of names.filter((one) => statOf(join(target, one))?.isFile())) {
    const hash = hashOf(join(target, name));
    if (known.some((hashes) => hashes.get(name) === hash)) ours.set(name, hash);
  }
  const clashes = new Set(
    [...files.keys()].flatMap(
      (name) =>
        blockerOf(target, name) ?? (statOf(join(target, name)) && !ours.has(name) ? name : []),
    ),
  );
  if (clashes.size > 0) {
    const more = clashes.size > 3 ? [`${clashes.size - 3} more`] : [];
    throw new InputError(
      `Exporting would overwrite ${listed([...[...clashes].slice(0, 3), ...more])} in ${folder}, which Chalktrace did not write. Nothing was written. Choose an empty folder.`,
    );
  }

  // Wherever this is cut off, the receipt on disk accounts for every file, and each is whole.
  for (const name of earlier.coming.keys()) {
    if (names.includes(name)) removePart(join(target, name));
  }
  writeReceipt(target, ours, files);
  for (const [name, hash] of files) {
    if (ours.get(name) === hash) continue;
    writeWhole(join(target, name), (part) => fs.copyFileSync(join(build, name), part));
  }
  for (const name of ours.keys()) {
    if (!files.has(name)) fs.unlinkSync(join(target, name));
  }
  writeReceipt(target, files);
  console.log(`Wrote ${counted(files.size, 'file')} to ${folder}. Any static host can serve them.`);
}
