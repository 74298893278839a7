/** Keeps what takes long to make, for the build and the tests. */
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const packagesFolder = () =>
  join(createRequire(import.meta.url).resolve('pyodide/package.json'), '../..');

/** The last result is kept after the hash of its sources, and made again when that changes. */
export async function keptOnDisk(
  name: string,
  sourcesHash: string,
  make: () => Promise<Uint8Array<ArrayBuffer>>,
): Promise<Uint8Array<ArrayBuffer>> {
  const path = join(packagesFolder(), '.cache/chalktrace', name);
  const hash = Buffer.from(sourcesHash);
  const kept = existsSync(path) ? readFileSync(path) : undefined;
  if (kept?.subarray(0, hash.length).equals(hash))
    return new Uint8Array(kept.subarray(hash.length));
  const made = await make();
  // Several processes may do this at once, and none may read half a file.
  const ownPath = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(ownPath, Buffer.concat([hash, made]));
  renameSync(ownPath, path);
  return made;
}
