/** Writes files into a folder, and replaces or removes only those that the same command wrote there. */
import { listed } from '$lib/base/numbers';
import { InputError } from '$lib/base/input-error';
import * as fs from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { hashOf, hashOfFile, removePartialFile, statOf, writeAtomically } from './files';
import { readManifest, writeManifest, type Writer } from './folder-manifest';

const MOST_CLASHES_NAMED = 3;

/** The first folder in a file's path whose place in `target` is taken by a file or a link. */
const blockerOf = (target: string, name: string) =>
  [...name.matchAll(/\//g)]
    .map(({ index }) => name.slice(0, index))
    .find((folder) => statOf(join(target, folder))?.isDirectory() === false);

/** A file to copy, or a text to write. */
export type FolderFile = { from: string } | { text: string };

export function checkTarget(folder: string, build: string): void {
  const target = resolve(folder);
  if (relative(build, target).split(sep)[0] !== '..' && target.startsWith(resolve(build))) {
    throw new InputError(`${folder} is inside the build itself. Choose another folder.`);
  }
  if (fs.existsSync(target) && !fs.statSync(target).isDirectory()) {
    throw new InputError(`${folder} is a file, not a folder.`);
  }
}

export function writeFolder(
  contents: Map<string, FolderFile>,
  folder: string,
  writer: Writer,
): void {
  const target = resolve(folder);
  const files = new Map(
    [...contents].map(([name, file]) => [
      name,
      'from' in file ? hashOfFile(file.from) : hashOf(file.text),
    ]),
  );
  const earlier = readManifest(target, writer);
  const knownHashes = [earlier.files, earlier.coming, files];
  const names = [...new Set(knownHashes.flatMap((hashes) => [...hashes.keys()]))].filter(
    (name) => !name.split(/[/\\]/).includes('..') && !blockerOf(target, name),
  );
  /** The files in the folder that are just as some earlier run wrote them, with their hashes. */
  const ours = new Map<string, string>();
  for (const name of names) {
    if (!statOf(join(target, name))?.isFile()) continue;
    const hash = hashOfFile(join(target, name));
    if (knownHashes.some((hashes) => hashes.get(name) === hash)) ours.set(name, hash);
  }
  const clashes = new Set<string>();
  for (const name of files.keys()) {
    const blocker = blockerOf(target, name);
    if (blocker !== undefined) clashes.add(blocker);
    else if (statOf(join(target, name)) && !ours.has(name)) clashes.add(name);
  }
  if (clashes.size > 0) {
    const named = [...clashes].slice(0, MOST_CLASHES_NAMED);
    if (clashes.size > named.length) named.push(`${clashes.size - named.length} more`);
    throw new InputError(
      `${writer === 'export' ? 'Exporting' : 'Building'} would overwrite ${listed(named)} in ${folder}, which Chalktrace did not write. Nothing was written. Choose an empty folder.`,
    );
  }

  // If the writing is interrupted at any point, the manifest on disk lists every file, and each is
  // whole.
  for (const name of earlier.coming.keys()) {
    if (names.includes(name)) removePartialFile(join(target, name));
  }
  writeManifest(target, writer, ours, files);
  for (const [name, file] of contents) {
    if (ours.get(name) === files.get(name)) continue;
    writeAtomically(join(target, name), (part) =>
      'from' in file ? fs.copyFileSync(file.from, part) : fs.writeFileSync(part, file.text),
    );
  }
  for (const name of ours.keys()) {
    if (!files.has(name)) fs.unlinkSync(join(target, name));
  }
  writeManifest(target, writer, files);
}
