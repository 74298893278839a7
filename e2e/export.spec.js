import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { root } from '../scripts/setup.js';
import { ONLY_IN_FULL } from './support/breadth.js';
import { chalktrace, test } from './support/command.js';
import { expect } from './support/test.js';

const RECEIPT = '.chalktrace-export.json';

function fill(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), text);
  }
  return folder;
}

const contentsOf = (folder) =>
  Object.fromEntries(
    fs
      .readdirSync(folder, { recursive: true })
      .map((name) => join(folder, name))
      .filter((path) => fs.statSync(path).isFile() && !path.endsWith(RECEIPT))
      .map((path) => [
        relative(folder, path).replaceAll('\\', '/'),
        fs.readFileSync(path, 'latin1'),
      ]),
  );

/** Each release changes a file, keeps one, and has one in a folder of its own. */
const release = (name) => ({ 'index.html': `Of ${name}`, same: 'Same', [`${name}/a.js`]: name });

const exportFrom = (from, to, fatal = 0) =>
  spawnSync(process.execPath, [join(root, 'e2e/support/cut-off.js'), from, to, fatal], {
    encoding: 'utf8',
  });

test('export replaces only its own files', ({ folder }) => {
  fill(folder, { 'index.html': 'Mine' });
  expect(chalktrace(['export', folder])).toMatchObject({ status: 1 });
  expect(fs.readdirSync(folder)).toEqual(['index.html']);

  const site = join(folder, 'site');
  expect(chalktrace(['export', site])).toMatchObject({ status: 0 });
  fill(site, { 'notes.txt': 'Mine' });
  expect(chalktrace(['export', site])).toMatchObject({ status: 0 });
  expect(fs.readFileSync(join(site, 'notes.txt'), 'utf8')).toBe('Mine');
  expect(fs.existsSync(join(site, 'memory/table/index.html'))).toBe(true);
});

test('wherever an export is killed, a later release’s finishes', ONLY_IN_FULL, ({ folder }) => {
  const [one, two, three] = ['one', 'two', 'three'].map((name) =>
    fill(join(folder, name), release(name)),
  );
  const first = fill(join(folder, 'first'), { 'one/notes.txt': 'Mine' });
  exportFrom(one, first);
  for (let fatal = 1; ; fatal++) {
    const site = join(folder, `site-${fatal}`);
    fs.cpSync(first, site, { recursive: true });
    const { signal } = exportFrom(two, site, fatal);
    expect(exportFrom(three, site), `change ${fatal}`).toMatchObject({ status: 0, stderr: '' });
    expect(contentsOf(site)).toEqual({ ...release('three'), 'one/notes.txt': 'Mine' });
    if (!signal) return expect(fatal).toBeGreaterThan(5);
  }
});

test('an unfinished export gives no right to a file that someone wrote since', ({ folder }) => {
  const one = fill(join(folder, 'one'), release('one'));
  const site = join(folder, 'site');
  expect(exportFrom(one, site, 3).signal).toBe('SIGKILL');
  const before = contentsOf(fill(site, { 'index.html': 'Of' }));
  expect(exportFrom(one, site)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('would overwrite index.html'),
  });
  expect(contentsOf(site)).toEqual(before);
});
