import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';

export const hashOf = (path: string) =>
  createHash('sha256').update(fs.readFileSync(path)).digest('hex');

export function statOf(path: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(path);
  } catch {
    return undefined;
  }
}

/** The plain files under a folder, never through a link. */
export const filesIn = (folder: string, prefix = ''): string[] =>
  fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory()) return filesIn(join(folder, entry.name), `${prefix}${entry.name}/`);
    return entry.isFile() ? [prefix + entry.name] : [];
  });

const partOf = (path: string) => join(dirname(path), '.chalktrace-export.part');

/** Removes what an interrupted `writeWhole` of this path left. */
export function removePart(path: string): void {
  if (statOf(partOf(path))) fs.unlinkSync(partOf(path));
}

/** Writes under another name and then renames, so that the path never holds half a file. */
export function writeWhole(path: string, write: (part: string) => void): void {
  fs.mkdirSync(dirname(path), { recursive: true });
  removePart(path);
  write(partOf(path));
  fs.renameSync(partOf(path), path);
}
