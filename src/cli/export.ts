import { listed } from '$lib/base/numbers';
import { counted } from '$lib/trace/numbers';
import { InputError } from '$lib/base/input-error';
import * as fs from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { filesIn, hashOf, removePartialFile, statOf, writeAtomically } from './files';
import { readManifest, writeManifest } from './export-manifest';
import { UsageError } from './usage';

const MOST_CLASHES_NAMED = 3;

/** The first folder in a file's path whose place in `target` is taken by a file or a link. */
const blockerOf = (target: string, name: string) =>
  [...name.matchAll(/\//g)]
    .map(({ index }) => name.slice(0, index))
    .find((folder) => statOf(join(target, folder))?.isDirectory() === false);

export function exportBuild(build: string, folder: string): void {
  if (!folder.trim()) throw new UsageError('export needs a folder.');
  const target = resolve(folder);
  if (relative(build, target).split(sep)[0] !== '..' && target.startsWith(resolve(build))) {
    throw new InputError(`${folder} is inside the build itself. Choose another folder.`);
  }
  if (fs.existsSync(target) && !fs.statSync(target).isDirectory()) {
    throw new InputError(`${folder} is a file, not a folder.`);
  }

  const files = new Map(filesIn(build).map((name) => [name, hashOf(join(build, name))]));
  const earlier = readManifest(target);
  const knownHashes = [earlier.files, earlier.coming, files];
  const names = [...new Set(knownHashes.flatMap((hashes) => [...hashes.keys()]))].filter(
    (name) => !name.split(/[/\\]/).includes('..') && !blockerOf(target, name),
  );
  /** The files in the folder that are just as some export wrote them, with their hashes. */
  const exported = new Map<string, string>();
  for (const name of names) {
    if (!statOf(join(target, name))?.isFile()) continue;
    const hash = hashOf(join(target, name));
    if (knownHashes.some((hashes) => hashes.get(name) === hash)) exported.set(name, hash);
  }
  const clashes = new Set<string>();
  for (const name of files.keys()) {
    const blocker = blockerOf(target, name);
    if (blocker !== undefined) clashes.add(blocker);
    else if (statOf(join(target, name)) && !exported.has(name)) clashes.add(name);
  }
  if (clashes.size > 0) {
    const named = [...clashes].slice(0, MOST_CLASHES_NAMED);
    if (clashes.size > named.length) named.push(`${clashes.size - named.length} more`);
    throw new InputError(
      `Exporting would overwrite ${listed(named)} in ${folder}, which Chalktrace did not write. Nothing was written. Choose an empty folder.`,
    );
  }

  // If the export is interrupted at any point, the manifest on disk lists every file, and each is
  // whole.
  for (const name of earlier.coming.keys()) {
    if (names.includes(name)) removePartialFile(join(target, name));
  }
  writeManifest(target, exported, files);
  for (const [name, hash] of files) {
    if (exported.get(name) === hash) continue;
    writeAtomically(join(target, name), (part) => fs.copyFileSync(join(build, name), part));
  }
  for (const name of exported.keys()) {
    if (!files.has(name)) fs.unlinkSync(join(target, name));
  }
  writeManifest(target, files);
  console.log(`Wrote ${counted(files.size, 'file')} to ${folder}. Any static host can serve them.`);
}
