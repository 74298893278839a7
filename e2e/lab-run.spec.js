/** The run is the judge's run, on the page and through the command. */
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chalktrace, test } from './support/command.js';
import { FIBONACCI, keysFor, ran } from './support/lab.js';
import { SLOW } from './support/stage.js';
import { expect } from './support/test.js';

const DEEP = `import sys
sys.setrecursionlimit(10**6)
dp = [0] * 5000
def fill(i):
    dp[i] = dp[i - 1] + 1
    return fill(i + 1)
fill(1)`;

const openLab = (page, program, more) =>
  page.goto(`lab/table/#${keysFor(program, { step: 'end', ...more })}`);

/** In Firefox, `goto` may never return when only the fragment changes. */
const followLink = (page, program, more) =>
  page.evaluate((keys) => (location.hash = keys), keysFor(program, { step: 'end', ...more }));

test('printed rows keep their columns, and standard error stands apart', async ({ page }) => {
  const rest = `\nimport sys\nprint(*(f'{x:9}' for x in fib))\nprint('checked', file=sys.stderr)`;
  await openLab(page, FIBONACCI + rest, { input: '20' });
  const parts = (await ran(page)).locator('[data-output] > *');
  await expect(parts).toHaveText([/^6765\n {8}0 {9}1 {9}1/, 'Standard error', 'checked']);
  const heights = await parts.evaluateAll((all) => all.map((part) => part.offsetHeight));
  expect(heights[0] / heights[2]).toBeCloseTo(2, 0);

  // With no editor, the output is the last step's working.
  await openLab(page, FIBONACCI + rest, { input: '20', panels: 'formula' });
  const lines = page.locator('[data-working] :is(.quiet, .verbatim)');
  await expect(lines).toHaveText(['Output', '6765', /^\s+0\s+1\s+1/, 'Standard error', 'checked']);
  const lineHeights = await lines.evaluateAll((all) => all.map((line) => line.offsetHeight));
  expect(lineHeights[2]).toBe(lineHeights[1]);
});

for (const tag of [[], '@firefox'])
  test(
    `a deep exception keeps its trace, and the next run starts clean ${tag}`,
    { tag },
    async ({ page }) => {
      const meddling = `import collections\ncollections.Counter.__missing__ = lambda *_: 7\nopen('log.txt', 'w')`;
      await openLab(page, `${DEEP.replace('fill(1)', meddling)}\nfill(1)`);
      const stage = await ran(page);
      await expect(stage).toContainText('Line 5: IndexError');
      await expect(stage).toHaveAttribute('data-steps', '14998');

      await followLink(
        page,
        'def f(n): return list(map(f, [n]))\nimport sys\nsys.setrecursionlimit(10**6)\nf(0)',
      );
      await expect(stage).toContainText('Line 1: RecursionError', SLOW);

      const asking = `\nimport collections, os, sys\nprint(collections.Counter()['z'], os.listdir(), sys.maxsize)`;
      await followLink(page, FIBONACCI + asking, { input: '5' });
      await expect(stage).toHaveAttribute('data-result', '5\n0 [] 9223372036854775807', SLOW);
    },
  );

test('the command runs a program apart from its user, and passes standard error on', ({
  folder,
}) => {
  const secret = join(folder, 'secret.txt');
  const made = join(folder, 'made.txt');
  const program = join(folder, 'program.py');
  writeFileSync(secret, 'secret');
  writeFileSync(
    program,
    `import os, subprocess, sys
secret, made = ${JSON.stringify([secret, made])}
os.system('touch ' + made)
for attempt in (lambda: open(secret), lambda: open(made, 'w'), lambda: subprocess.run(['touch', made]), lambda: __import__('js')):
    try: attempt()
    except (OSError, ImportError): print('no', end=' ')
print(dict(os.environ))
print('debug', file=sys.stderr)`,
  );
  const { stdout, stderr, status } = chalktrace(['trace', 'lab/table', '--program', program]);
  expect(JSON.parse(stdout)).toMatchObject({ output: 'no no no no {}\n', answer: null, notes: [] });
  expect([stderr, status, existsSync(made)]).toEqual(['debug\n', 0, false]);
});
