/**
 * The manifest of an export or a build: the files that it wrote, which are the only ones that the next may
 * replace.
 */
import { InputError } from '$lib/base/input-error';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { statOf, writeAtomically } from './files';

/** The command that writes a folder. Each has its own manifest, so neither removes the other's files. */
export type Writer = 'export' | 'build';

const manifestIn = (target: string, writer: Writer) => join(target, `.chalktrace-${writer}.json`);

/** The hash of each file, by its name. */
type Hashes = Map<string, unknown>;

export interface FolderManifest {
  files: Hashes;
  /** The files that an unfinished run set out to write. Any of them may be there. */
  coming: Hashes;
}

export function readManifest(target: string, writer: Writer): FolderManifest {
  const path = manifestIn(target, writer);
  if (!statOf(path)) return { files: new Map(), coming: new Map() };
  try {
    if (statOf(path)?.isFile()) {
      const { files, coming = {} } = JSON.parse(readFileSync(path, 'utf8'));
      return { files: new Map(Object.entries(files)), coming: new Map(Object.entries(coming)) };
    }
  } catch {
    // A damaged manifest is refused below, like one that is not a file.
  }
  throw new InputError(`${path} cannot be read. Nothing was written. Choose another folder.`);
}

export function writeManifest(
  target: string,
  writer: Writer,
  files: Hashes,
  coming?: Hashes,
): void {
  const text = JSON.stringify({
    files: Object.fromEntries(files),
    coming: coming && Object.fromEntries(coming),
  });
  writeAtomically(manifestIn(target, writer), (part) => writeFileSync(part, text));
}
