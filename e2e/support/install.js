import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chalktrace, run } from './command.js';
import { firstEditorial } from './editorial.js';
import { ready } from './stage.js';
import { expect } from './test.js';

/** Installs the package in an empty project inside a folder, and gives the path of its command. */
export function install(source, folder) {
  const course = join(folder, 'course');
  mkdirSync(course);
  writeFileSync(join(course, 'package.json'), '{}');
  run(course, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
  // Tests run it with Node, and on Windows the file in `.bin` is a shell script.
  const isWindows = process.platform === 'win32';
  return join(
    course,
    'node_modules',
    isWindows ? 'chalktrace/scripts/chalktrace.js' : '.bin/chalktrace',
  );
}

/** `address` is where that command serves the course. */
export async function expectCommandWorks(page, command, address) {
  expect(chalktrace(['solve', 'memory'], '8', command).stdout).toBe('5.9238095238\n');
  await page.goto(`${address}brackets/peel/#input=((()))&step=end`);
  await expect(await ready(page)).toHaveAttribute('data-result', '3');
  const traced = chalktrace(['trace', 'lab/table', '--set', 'example=coins'], '4\n1 2', command);
  expect(JSON.parse(traced.stdout.trim().split('\n').pop()).output).toBe('3\n');

  const checked = chalktrace(['check', 'brackets', '--', 'echo', 'Bob'], '', command);
  expect([checked.status, checked.stdout]).toEqual([3, expect.stringContaining('Wrong answer')]);
  const [text, site] = ['apples.md', 'apples'].map((name) => join(dirname(command), name));
  writeFileSync(text, firstEditorial());
  expect(chalktrace(['build', text, '--out', site], '', command).stderr).toBe('');
  await page.goto(`${pathToFileURL(site)}/index.html#step=end`);
  await expect(await ready(page)).toHaveAttribute('data-result', '12');
  const [talk, out] = ['talk.md', 'talk.html'].map((name) => join(dirname(command), name));
  writeFileSync(talk, '![](<brackets/peel#input=(())&step=end>)');
  chalktrace(['lecture', talk, '--out', out], '', command);
  await page.goto(pathToFileURL(out).href);
  await expect(await ready(page)).toHaveAttribute('data-result', '2');
}
