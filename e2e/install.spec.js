import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../scripts/setup.js';
import { chalktrace, copyProject, run, test } from './support/command.js';
import { ready } from './support/stage.js';
import { expect } from './support/test.js';

const SOURCES = {
  'npm pack'(folder) {
    run(root, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder);
    return join(folder, readdirSync(folder)[0]);
  },
  'a git URL'(folder) {
    const clone = join(folder, 'repository');
    copyProject(clone);
    run(clone, 'git', 'init');
    run(clone, 'git', 'add', '.');
    run(
      clone,
      'git',
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.com',
      'commit',
      '-mCopy',
    );
    return `git+${pathToFileURL(clone)}`;
  },
};

for (const [name, sourceIn] of Object.entries(SOURCES)) {
  test(`the command works installed from ${name}`, async ({ page, folder, serve }) => {
    test.slow();
    const [source, course] = [sourceIn(folder), join(folder, 'course')];
    mkdirSync(course);
    writeFileSync(join(course, 'package.json'), '{}');
    run(course, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
    const command = join(course, 'node_modules/.bin/chalktrace');
    expect(chalktrace(['solve', 'memory'], '8', command).stdout).toBe('5.9238095238\n');
    await page.goto(`${await serve(command)}brackets/peel/#input=((()))&step=end`);
    await expect(await ready(page)).toHaveAttribute('data-result', '3');
  });
}
