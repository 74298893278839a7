/** An export's list of the files that it wrote: the only ones that the next may replace. */
import { InputError } from '$lib/base/input-error';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { statOf, writeWhole } from './files';

const RECEIPT = '.chalktrace-export.json';

/** Hashes, by file name. */
type Hashes = Map<string, unknown>;

export interface Receipt {
  files: Hashes;
  /** What an export that has not finished set out to write. Any of it may be there. */
  coming: Hashes;
}

export function readReceipt(target: string): Receipt {
  const path = join(target, RECEIPT);
  if (!statOf(path)) return { files: new Map(), coming: new Map() };
  try {
    if (statOf(path)?.isFile()) {
      const { files, coming = {} } = JSON.parse(readFileSync(path, 'utf8'));
      return { files: new Map(Object.entries(files)), coming: new Map(Object.entries(coming)) };
    }
  } catch {
    // Refused below.
  }
  throw new InputError(`${path} cannot be read. Nothing was written. Export to another folder.`);
}

export function writeReceipt(target: string, files: Hashes, coming?: Hashes): void {
  const text = JSON.stringify({
    files: Object.fromEntries(files),
    coming: coming && Object.fromEntries(coming),
  });
  writeWhole(join(target, RECEIPT), (part) => writeFileSync(part, text));
}
