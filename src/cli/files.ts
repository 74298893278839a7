import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { exitCleanlyOnSignals } from './signals';

export const hashOf = (content: string | Buffer) =>
  createHash('sha256').update(content).digest('hex');

export const hashOfFile = (path: string) => hashOf(fs.readFileSync(path));

export function statOf(path: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(path);
  } catch {
    return undefined;
  }
}

/** The regular files under a folder. Symbolic links are not followed. */
export const filesIn = (folder: string, prefix = ''): string[] =>
  fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory()) return filesIn(join(folder, entry.name), `${prefix}${entry.name}/`);
    return entry.isFile() ? [prefix + entry.name] : [];
  });

const EXPORT_PART = '.chalktrace-export.part';

/** Removes the temporary file that `writeAtomically` leaves for this path if it is killed. */
export function removePartialFile(path: string, partName = EXPORT_PART): void {
  const part = join(dirname(path), partName);
  if (statOf(part)) fs.unlinkSync(part);
}

/** Writes under another name and then renames, so that the path never holds half a file. */
export function writeAtomically(
  path: string,
  write: (part: string) => void,
  partName = EXPORT_PART,
): void {
  exitCleanlyOnSignals();
  const part = join(dirname(path), partName);
  fs.mkdirSync(dirname(path), { recursive: true });
  removePartialFile(path, partName);
  try {
    write(part);
    fs.renameSync(part, path);
  } catch (error) {
    removePartialFile(path, partName);
    throw error;
  }
}
