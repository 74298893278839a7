/** Writes a lecture or an editorial as one file. Only an empty file, or one that Chalktrace wrote, is replaced. */
import { InputError } from '$lib/base/input-error';
import { isOwnFile } from '$lib/features/export/embed/seal';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { statOf, writeAtomically } from './files';
import { UsageError } from './usage';

export function checkReplaceable(out: string): void {
  const file = statOf(out);
  if (file?.isDirectory()) throw new UsageError('--out must name a file, not a folder.');
  if (!file) return;
  if (file.isFile() && (file.size === 0 || isOwnFile(readFileSync(out, 'utf8')))) return;
  throw new InputError(
    `${out} is not a file as Chalktrace wrote it, so it is not replaced. Nothing was written. Give --out another name.`,
  );
}

/** The file is checked again here, as running programs since the first check may have taken minutes. */
export function writeOwnFile(out: string, html: string): void {
  checkReplaceable(out);
  writeAtomically(
    resolve(out),
    (part) => writeFileSync(part, html),
    `.${basename(out)}.chalktrace.part`,
  );
}
