import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bin, chalktrace, test } from './support/command.js';
import { sceneIds } from './support/course.js';
import { expect } from './support/test.js';

test('a program that a test starts is not forced to use colour', () => {
  const env = { ...process.env, NO_COLOR: '1' };
  expect(spawnSync(process.execPath, [bin, 'nonsense'], { env, encoding: 'utf8' }).stderr).toMatch(
    /^chalktrace: [^\n]*\n$/,
  );
});

test('solve answers each case as the judge expects, or as JSON', () => {
  const solve = (input, ...args) =>
    chalktrace(['solve', ...args], input)
      .stdout.trim()
      .split('\n');
  expect(solve('2\n2 4\n50 50\n', 'memory')).toEqual(['5.9238095238', '2016.6207229778']);
  expect(solve('8\n202', 'memory', '--json').map((line) => JSON.parse(line).exact)).toEqual([
    '622/105',
    null,
  ]);
  expect(solve('2\n(())\n()()', 'brackets')).toEqual(['ATM', 'Bob']);
  expect(solve('(()())(())', 'brackets', '--json')).toEqual([
    '{"grundy":3,"winner":"ATM","winningMoves":[2,4,8]}',
  ]);
});

test('a file reads the same in any encoding, with any line ends', ({ folder }) => {
  for (const encoding of ['utf8', 'utf16le']) {
    for (const end of ['\n', '\r\n', '\r']) {
      writeFileSync(join(folder, 'in'), ['\ufeff2', '1 × 2', '2 2', ''].join(end), encoding);
      const { stdout } = chalktrace(['solve', 'memory', join(folder, 'in')]);
      expect(stdout).toBe('1.0000000000\n2.6666666667\n');
    }
  }
});

test('a doubtful input is answered, with a line on how it was read', () => {
  const { status, stdout, stderr } = chalktrace(['solve', 'memory'], '2,4,6,8,10');
  expect([status, stdout.trim().split('\n').length]).toEqual([0, 5]);
  expect(stderr).toMatch(/^[^\n]*Read as 5 decks[^\n]*\n$/);
});

test('an edge list’s winning move is given as an edge', () => {
  const { stdout } = chalktrace(['solve', 'brackets', '--json'], '4\n1 3\n3 2\n1 4\n');
  expect(JSON.parse(stdout).winningEdges).toEqual([[3, 2]]);
});

test('a file of too many cases is refused within a small heap', () => {
  const args = ['--max-old-space-size=256', bin, 'solve', 'memory'];
  const input = '2\n'.repeat(2 ** 23);
  expect(spawnSync(process.execPath, args, { input, encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('1,000,000 cases'),
  });
});

test('a refusal exits with 1, and a wrong call with 2', () => {
  for (const [args, status, message] of [
    [['solve', 'brackets'], 1, 'Position 1: This bracket is never closed'],
    [['solve', 'memory', 'no-such-file'], 1, 'There is no such file'],
    [['solve', 'chess'], 2, 'Choose brackets or memory'],
    [['serve', '--port', 'x'], 2, '--port takes a whole number'],
    [['--colour'], 2, '--colour'],
  ]) {
    const stderr = expect.stringContaining(message);
    expect(chalktrace(args, '(()')).toMatchObject({ status, stdout: '', stderr });
  }
});

test('--help lists every scene, and --version is the package’s', () => {
  const { stdout } = chalktrace(['--help']);
  expect(sceneIds.filter((id) => !stdout.includes(id))).toEqual([]);
  expect(chalktrace(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('trace streams, and survives a closed pipe', async () => {
  const child = spawn(process.execPath, [bin, 'trace', 'memory/table']);
  const complaints = child.stderr.toArray();
  child.stdin.end('5000');
  const [first] = String(await once(child.stdout, 'data')).split('\n');
  child.stdout.destroy();
  expect(JSON.parse(first)).toMatchObject({ case: 1, step: 0, type: 'table-opened', cards: 5000 });
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(await complaints).toEqual([]);
});

test('trace runs C++ with no compiler on the path, and names the line of an error', ({
  folder,
}) => {
  const path = join(folder, 'stairs.cpp');
  function trace(program) {
    writeFileSync(path, program);
    const args = [bin, 'trace', 'lab/table', '--program', path];
    return spawnSync(process.execPath, args, { input: '3', encoding: 'utf8', env: { PATH: '' } });
  }
  const program = `#include <cstdio>
long dp[9] = {1};
int main() {
  int n;
  scanf("%d", &n);
  for (int i = 1; i <= n; i++) dp[i] = dp[i - 1] * 10000;
  printf("%ld", fopen("/etc/passwd", "r") ? 0 : dp[n]);
}`;
  const events = trace(program).stdout.trim().split('\n').map(JSON.parse);
  expect(events.at(-1)).toMatchObject({ output: '1000000000000', answer: [3] });
  const { status, stderr } = trace(program.replace('int n;', 'int m;'));
  expect([status, stderr]).toEqual([
    1,
    `chalktrace: ${path}: Line 5: Use of undeclared identifier 'n'.\n`,
  ]);
});
