import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../scripts/setup.js';
import { UNGUARDED } from '../src/lessons/memory/testing/handwritten.ts';
import { expectAccessible } from './support/axe.js';
import { bin, chalktrace, run, test } from './support/command.js';
import { singleFile } from './support/course.js';
import { paste } from './support/lab.js';
import { need } from './support/programs.js';
import { button, download, open, ready, SLOW } from './support/stage.js';
import { expect } from './support/test.js';

const listing = (lesson, name) => join(root, 'src/lessons', lesson, 'listings', name);
const ONE_MOVE = readFileSync(listing('memory', 'table.py'), 'utf8').replace('(2 + D', '(1 + D');

function check(lesson, flags, ...command) {
  const { status, stdout } = chalktrace(['check', lesson, '--json', ...flags, '--', ...command]);
  return { status, ...JSON.parse(stdout) };
}

/** A zombie has ended, though a container may have nothing to collect it. */
function isAlive(pid) {
  try {
    return !String(run(root, 'ps', '-o', 'stat=', '-p', pid)).startsWith('Z');
  } catch {
    return false;
  }
}

test('both lessons’ own listings are accepted', ({ folder }) => {
  need(test.info(), 'g++');
  for (const [lesson, name] of [
    ['memory', 'table.cpp'],
    ['brackets', 'stack.cpp'],
  ]) {
    run(folder, 'g++', '-O1', listing(lesson, name));
    expect(check(lesson, [], join(folder, 'a.out'))).toMatchObject({
      status: 0,
      verdict: 'accepted',
    });
  }
});

test('a mistake is named, and its link opens the first wrong cell', async ({ page, folder }) => {
  need(test.info(), 'python3');
  writeFileSync(join(folder, 'a; b.py'), ONE_MOVE);
  const { link, ...report } = check(
    'memory',
    ['--format', 'grid'],
    'python3',
    join(folder, 'a; b.py'),
  );
  expect(report).toMatchObject({
    status: 3,
    verdict: 'wrong-answer',
    input: '6',
    got: '3.9333333333',
    mistake: 'p3-one-move',
  });
  await page.goto(link);
  await expect((await ready(page)).locator('[data-caption]')).toContainText('D[4,1] = 7/3');
});

test('a crash, endless output and a missing command are each told of', () => {
  const node = (script) => check('brackets', [], process.execPath, '-e', script);
  expect(node('throw new Error("\\x1b[2Jno")')).toMatchObject({
    verdict: 'crashed',
    input: '()',
    message: expect.stringContaining('Error: \ufffd[2Jno'),
  });
  expect(node('for (;;) try { fs.writeSync(1, "ATM".repeat(1e4)) } catch {}').message).toMatch(
    /^Too much output.{0,300}$/,
  );
  expect(chalktrace(['check', 'memory', '--', 'no-such-program'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no command “no-such-program”'),
  });
});

test('the command needs no --, and each flag stays with its owner', ({ folder }) => {
  const program = join(folder, 'says.js');
  writeFileSync(program, 'throw new Error(`Given ${process.argv.slice(2).join(" ")}`)');
  const command = [
    process.execPath,
    '--no-warnings',
    program,
    '-O2',
    '--json',
    '-h',
    '--',
    'check',
  ];
  for (const ours of [
    ['check', 'memory', '--json', '--seed', '3'],
    ['--seed=3', 'check', '--json', 'memory'],
    ['check', 'memory', '--json', '--'],
  ]) {
    const { stdout } = chalktrace([...ours, ...command]);
    expect(JSON.parse(stdout).message, ours.join(' ')).toContain('Given -O2 --json -h -- check');
  }
  expect(chalktrace(['check', 'memory', ...command]).stdout).toMatch(/^[^{][^]*Given -O2/);
  for (const [call, complaint] of [
    [['memory'], 'then a command'],
    [['memory', '--'], 'then a command'],
    [['memory', '--jsno', 'node'], 'Unknown option'],
  ]) {
    expect(chalktrace(['check', ...call])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(complaint),
    });
  }
});

test('on Windows a .cmd file is handed to cmd.exe', ({ folder }) => {
  test.skip(process.platform === 'win32', 'It stands in for Windows with a shell script.');
  const asWindows =
    'data:text/javascript,Object.defineProperty(process,"platform",{value:"win32"})';
  const comspec = join(folder, 'cmd');
  writeFileSync(comspec, '#!/bin/sh\necho "Error: cmd.exe $*" >&2\nexit 2', { mode: 0o755 });
  writeFileSync(join(folder, 'mine.cmd'), '');
  const { stdout } = spawnSync(
    process.execPath,
    ['--import', asWindows, bin, 'check', 'memory', './mine.cmd'],
    { cwd: folder, env: { comspec, TEMP: folder }, encoding: 'utf8' },
  );
  expect(stdout).toMatch(/cmd\.exe \/d /);
});

test('a Python crash is given with its line and case, in any layout and any thread', ({
  folder,
}) => {
  need(test.info(), 'python3');
  const python = (program, ...flags) => {
    writeFileSync(join(folder, 'mine.py'), program);
    return check('memory', flags, 'python3', join(folder, 'mine.py'));
  };
  const crash = { status: 3, verdict: 'crashed', input: '2', mistake: null };
  for (const format of ['single', 'auto'])
    expect(python(UNGUARDED, '--format', format)).toMatchObject({
      ...crash,
      line: 7,
      message: expect.stringContaining('Line 7: ZeroDivisionError'),
    });
  expect(python(UNGUARDED)).toMatchObject({
    mistake: null,
    message: expect.stringMatching(/crashes on 2 cards\. Line 7: Zero.*Try --format single\.$/),
  });
  const threaded = `import threading, fractions
def main(): fractions.Fraction(int(input()), int(input()) - 2)
threading.Thread(target=main).start()`;
  expect(python(threaded)).toMatchObject({ ...crash, line: 2 });
});

test('loops in the wrong order are named by the command', ({ folder }) => {
  need(test.info(), 'python3');
  const rising = ONE_MOVE.replace('range(T // 2, -1, -1)', 'range(T // 2 + 1)');
  writeFileSync(join(folder, 'mine.py'), rising);
  expect(check('memory', [], 'python3', join(folder, 'mine.py'))).toMatchObject({
    input: '4',
    mistake: 'wrong-order',
  });
});

for (const ending of ['a time-out', 'Ctrl-C'])
  test(`no process outlives ${ending}`, async ({ folder }) => {
    const pids = join(folder, 'pids');
    const limit = ending === 'Ctrl-C' ? '600' : '2';
    const script = `trap '' INT TERM; sleep 600 & echo $$ $! > ${pids}.part; mv ${pids}.part ${pids}; wait`;
    const checker = spawn(process.execPath, [
      bin,
      'check',
      'memory',
      '--time-limit',
      limit,
      '--',
      'sh',
      '-c',
      script,
    ]);
    const exit = once(checker, 'exit');
    await expect.poll(() => existsSync(pids)).toBe(true);
    if (ending === 'Ctrl-C') checker.kill('SIGINT');
    expect((await exit)[0]).toBe(ending === 'Ctrl-C' ? 130 : 3);
    await expect
      .poll(() => readFileSync(pids, 'utf8').trim().split(' ').filter(isAlive))
      .toEqual([]);
  });

test('a Python solution is checked on the page, beside the right table', async ({ page }) => {
  const stage = await open(page, 'memory/check', 'example=plus-one');
  await button(stage, 'Check my Python or C++').click();
  await expect(stage.locator('.cm-content')).toBeVisible();
  await paste(stage.getByRole('dialog'), ONE_MOVE);
  await button(stage, 'Check').click();
  await expect(stage.getByRole('dialog')).toBeHidden(SLOW);
  await expect(stage.locator('[data-verdict=wrong-answer]')).toContainText('on 6 cards');
  await expect(stage.getByRole('gridcell', { name: 'D[4,1]: 2, wrong' })).toBeVisible();
  await expect(stage.locator('[data-working]')).toContainText('(1 + D[2][1])');
  await expect(stage.locator('code[aria-current]')).toContainText('D[T][K] = s');
  await expect(stage.getByRole('group', { name: 'Formula' })).toContainText('Right');
});

test('the page shows a crash, and the layout can be stated there and in a link', async ({
  page,
}) => {
  const stage = await open(page, 'memory/check', `${new URLSearchParams({ program: UNGUARDED })}`);
  const verdict = stage.locator('[data-verdict]');
  await expect(verdict).toContainText('Crashed on 2 cards. Line 7: ZeroDivisionError', SLOW);
  await expect(stage.locator('code[aria-current]')).toContainText('p=F/(U*(U-1))');
  await button(stage, 'Layout of the input').click();
  await expectAccessible(page);
  await button(stage, 'It reads a count, then a number of cards for each case').click();
  await expect(verdict).toContainText('Wrong answer', SLOW);
  await expect(page).toHaveURL(/format=cards/);
  await page.reload();
  await expect(stage.locator('[data-caption]')).toContainText('with no count. Given that', SLOW);
});

test('where there is no Python, a test file’s answers get the same diagnosis', async ({ page }) => {
  await page.goto(`${singleFile}#page=brackets/check`);
  const stage = await ready(page);
  await button(stage, 'Other languages').click();
  await expectAccessible(page);
  const saved = await download(page, () => button(stage, 'Download the test file').click());
  const file = readFileSync(await saved.path(), 'utf8');
  const right = chalktrace(['solve', 'brackets'], file).stdout;
  const box = stage.getByLabel('Paste what it prints');
  await button(stage, 'Check the answers').click();
  await expect(stage.getByRole('dialog').getByRole('alert')).toContainText('no answers yet');
  await box.fill(right.replace(/\w+/g, (name) => (name === 'Bob' ? 'First' : 'Second')));
  await button(stage, 'Check the answers').click();
  await expect(stage.locator('[data-caption]')).toContainText('winners swapped');
  await button(stage, 'Other languages').click();
  await box.fill(right);
  await button(stage, 'Check the answers').click();
  await expect(stage.locator('[data-verdict=accepted]')).toBeVisible();
});
