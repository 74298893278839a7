/** Nothing typed is lost, and what people paste works. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectAccessible } from './support/axe.js';
import { chalktrace, test } from './support/command.js';
import { edit, FIBONACCI, inputOf, paste, programOf, run } from './support/lab.js';
import { button, idle, open } from './support/stage.js';
import { largeKeysIn } from './support/storage.js';
import { expect } from './support/test.js';

const WAYS = `def ways(n):
    dp = [1] * (n + 1)
    for i in range(2, n + 1):
        dp[i] = dp[i - 1] + dp[i - 2]
    return dp[n]`;
const NOTEBOOK = JSON.stringify({
  cells: [
    { cell_type: 'markdown', source: ['# Fibonacci'] },
    { cell_type: 'code', source: ['%%time\n', FIBONACCI] },
  ],
});

const draftsIn = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith('chalktrace:draft:'))
      .map(([, text]) => JSON.parse(text)),
  );

async function drop(target, name, text) {
  const dataTransfer = await target.page().evaluateHandle(
    (file) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([file.text], file.name));
      return dropped;
    },
    { name, text },
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

test.describe('with Python held back', () => {
  test.beforeEach(({ context }) => context.route('**/python/worker.js', () => {}));

  test('a long input outlasts stray keys, and clearing it can be undone', async ({ page }) => {
    const input = '1 '.repeat(11_000);
    const editor = await edit(await open(page, 'lab/table'));
    await drop(editor, 'long.txt', input);
    await expect(inputOf(editor)).toHaveValue(/^22,000 characters/);
    await inputOf(editor).click();
    for (const key of ['Enter', 'x', 'Backspace']) await page.keyboard.press(key);
    await expectAccessible(page);
    await expect(inputOf(editor)).toHaveValue(/^22,000 characters/);

    await button(editor, 'Clear').click();
    await page.keyboard.type('5');
    expect(await draftsIn(page)).toMatchObject([{ input: '5' }]);
    await button(editor, 'Undo').click();
    await page.reload();
    await expect(inputOf(editor)).toHaveValue(/^22,000 characters/);
  });

  test('on the stage too, Enter keeps a long input, and typing over it can be undone', async ({
    page,
  }) => {
    const stage = await open(page, 'brackets/peel');
    const field = stage.locator('textarea');
    const expectLong = () => expect(field).toHaveAttribute('placeholder', /^22,000 characters/);
    await drop(stage, 'long.txt', '()'.repeat(11_000));
    await expectLong();
    await field.click();
    for (const key of ['Enter', 'Shift+Enter', 'Enter', 'Space']) await page.keyboard.press(key);
    await expectLong();
    await expect(field).toHaveValue('');

    await page.keyboard.type('(())');
    await expect(page).toHaveURL(/input=%28%28%29%29/);
    await button(stage, 'Bring back the long input').click();
    await idle(stage);
    await expectLong();
  });

  test('edits outlast a reload, with an input too long for the small storage', async ({ page }) => {
    const editor = await edit(await open(page, 'lab/table'));
    await drop(editor, 'huge.txt', '1 '.repeat(3_000_000));
    await expect(inputOf(editor)).toHaveValue(/^6,000,000 characters/);
    await paste(editor, '# mine');
    await expect(inputOf(editor)).toHaveValue(/^6,000,000 characters/);

    await expect.poll(() => largeKeysIn(page)).toEqual([expect.stringMatching(/:input$/)]);
    await page.reload();
    await expect(programOf(editor)).toHaveValue('# mine');
    await expect(inputOf(editor)).toHaveValue(/^6,000,000 characters/);
  });

  test('a new line is indented as the pasted ones are', async ({ page }) => {
    const editor = await edit(await open(page, 'lab/table'));
    for (const [pasted, indent] of [
      ['for i in a:  # each\n\tx = i', '\t'],
      ['def f():\n\tif x:', '\t\t'],
      ['def f():\n  if x:', '    '],
      ['if a:\n    b\nif c:\n\td = 1', '\t'],
    ]) {
      await paste(editor, pasted);
      await page.keyboard.press('Enter');
      await page.keyboard.type('y');
      expect(await draftsIn(page)).toMatchObject([{ program: `${pasted}\n${indent}y` }]);
    }
  });

  test('a Call stays with its program, and takes an example’s lines', async ({ page }) => {
    const editor = await edit(await open(page, 'lab/table'));
    const call = editor.getByLabel('Call');
    const example = 'n =\n4';
    await paste(editor, WAYS);
    await call.focus();
    await page.keyboard.insertText(example);
    await programOf(editor).press('ControlOrMeta+End');
    await page.keyboard.type(' % 7');
    await expect(call).toHaveValue(example);

    await paste(editor, FIBONACCI);
    expect(await draftsIn(page)).toMatchObject([{ program: FIBONACCI, call: '' }]);
    await paste(editor, WAYS);
    await expect(call).toHaveValue(example);

    await drop(editor, 'other.py', 'def ways(n):\n    return sum(map(int, str(n ** 99)))');
    await expect(call).toHaveValue('');
    await editor.getByRole('button', { name: 'Bring back' }).click();
    await expect(call).toHaveValue(example);
  });
});

test('a dropped notebook is the program, and an example with a comment keeps its labels', async ({
  page,
}) => {
  const stage = await open(page, 'lab/table');
  const editor = await edit(stage);
  await programOf(editor).press('ControlOrMeta+End');
  await page.keyboard.type('  # the answer');
  await run(stage);
  await expect(page).toHaveURL(/code=/);
  await expect(stage.locator('[data-figure]')).toContainText('leave it');

  await drop(stage, 'fibonacci.ipynb', NOTEBOOK);
  await expect(programOf(editor)).toContainText('n = int(input())');
  await inputOf(editor).fill('10');
  await run(stage);
  await stage.press('End');
  await expect(stage).toHaveAttribute('data-result', '55');
  await expect(stage.locator('[data-figure]')).not.toContainText('leave it');
});

test('the command takes a notebook, and a program as it was pasted', ({ folder }) => {
  const numbered = FIBONACCI.replace('fib[n]', '“”, fib[n], sep=‘’')
    .split('\n')
    .map((line, at) => `${at + 1}  >>> ${line}`.replace('>>>  ', '...  '));
  for (const [name, text] of [
    ['a.ipynb', NOTEBOOK],
    ['a.py', numbered.join('\n')],
  ]) {
    writeFileSync(join(folder, name), text);
    const { stdout } = chalktrace(['trace', 'lab/table', '--program', join(folder, name)], '10');
    expect(JSON.parse(stdout.trim().split('\n').at(-1))).toMatchObject({ output: '55\n' });
  }
});
