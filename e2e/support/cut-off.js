/**
 * `node cut-off.js BUILD FOLDER N` exports a build, and is killed in its Nth change to the disk.
 * A file that it was writing is left half written.
 */
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const [build, folder, fatal] = process.argv.slice(2);
let changes = 0;

/** The calls that change the disk, and which argument is the file that they fill. */
const CALLS = { writeFileSync: 0, copyFileSync: 1, renameSync: -1, unlinkSync: -1, rmSync: -1 };

for (const [name, filled] of Object.entries(CALLS)) {
  const call = fs[name];
  fs[name] = (...words) => {
    if (++changes !== Number(fatal)) return call(...words);
    if (filled >= 0) {
      call(...words);
      fs.truncateSync(words[filled], fs.statSync(words[filled]).size >> 1);
    }
    process.kill(process.pid, 'SIGKILL');
  };
}
syncBuiltinESMExports();

const { main } = await import(new URL('../../dist/cli.js', import.meta.url));
await main(['export', folder], build);
