import { counted, listed } from '$lib/trace/numbers';
import { Refusal } from '$lib/trace/refusal';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { WrongCall } from './usage';

/** The files of the last export with their hashes: the only ones that the next may replace. */
const RECEIPT = '.chalktrace-export.json';

const hashOf = (path: string) => createHash('sha256').update(fs.readFileSync(path)).digest('hex');

function statOf(path: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(path);
  } catch {
    return undefined;
  }
}

/** The plain files under a folder, never through a link. */
const filesIn = (folder: string, prefix = ''): string[] =>
  fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (entry.isDirectory()) return filesIn(join(folder, entry.name), `${prefix}${entry.name}/`);
    return entry.isFile() ? [prefix + entry.name] : [];
  });

/** The first folder on the way to a file that is really a file or a link. */
const blockerOf = (target: string, name: string) =>
  [...name.matchAll(/\//g)]
    .map(({ index }) => name.slice(0, index))
    .find((folder) => statOf(join(target, folder))?.isDirectory() === false);

function readReceipt(target: string): Map<string, unknown> {
  const path = join(target, RECEIPT);
  if (!statOf(path)) return new Map();
  try {
    if (statOf(path)?.isFile()) {
      return new Map(Object.entries(JSON.parse(fs.readFileSync(path, 'utf8')).files));
    }
  } catch {
    // Refused below.
  }
  throw new Refusal(`${path} cannot be read. Nothing was written. Export to another folder.`);
}

export function exportBuild(build: string, folder: string): void {
  if (!folder.trim()) throw new WrongCall('export needs a folder.');
  const target = resolve(folder);
  if (relative(build, target).split(sep)[0] !== '..' && target.startsWith(resolve(build))) {
    throw new Refusal(`${folder} is inside the build itself. Choose another folder.`);
  }
  if (fs.existsSync(target) && !fs.statSync(target).isDirectory()) {
    throw new Refusal(`${folder} is a file, not a folder.`);
  }

  const files = new Map(filesIn(build).map((name) => [name, hashOf(join(build, name))]));
  const earlier = readReceipt(target);
  function isOurs(name: string): boolean {
    const path = join(target, name);
    if (name.split(/[/\\]/).includes('..') || blockerOf(target, name)) return false;
    return !!statOf(path)?.isFile() && [earlier.get(name), files.get(name)].includes(hashOf(path));
  }
  const clashes = new Set(
    [...files.keys()].flatMap(
      (name) =>
        blockerOf(target, name) ?? (statOf(join(target, name)) && !isOurs(name) ? name : []),
    ),
  );
  if (clashes.size > 0) {
    const more = clashes.size > 3 ? [`${clashes.size - 3} more`] : [];
    throw new Refusal(
      `Exporting would overwrite ${listed([...[...clashes].slice(0, 3), ...more])} in ${folder}, which Chalktrace did not write. Nothing was written. Choose an empty folder.`,
    );
  }

  for (const name of earlier.keys()) {
    if (!files.has(name) && isOurs(name)) fs.rmSync(join(target, name));
  }
  for (const name of files.keys()) {
    fs.mkdirSync(dirname(join(target, name)), { recursive: true });
    fs.copyFileSync(join(build, name), join(target, name));
  }
  fs.writeFileSync(join(target, RECEIPT), JSON.stringify({ files: Object.fromEntries(files) }));
  console.log(`Wrote ${counted(files.size, 'file')} to ${folder}. Any static host can serve them.`);
}
