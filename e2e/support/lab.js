import { button, SLOW } from './stage.js';
import { expect } from './test.js';

export const FIBONACCI = `n = int(input())
fib = [0, 1] + [0] * n
for i in range(2, n + 1):
    fib[i] = fib[i - 1] + fib[i - 2]
print(fib[n])`;

export const keysFor = (program, more) => String(new URLSearchParams({ program, ...more }));

/** The stage, once its program has run or been refused. */
export async function ran(within) {
  const stage = within.locator('[data-scene]').first();
  await expect(stage).toHaveAttribute('data-status', /ready|error/, SLOW);
  return stage;
}

export async function edit(stage) {
  await button(stage, 'Edit program').click();
  await expect(stage.locator('.cm-content')).toBeVisible();
  return stage.getByRole('dialog');
}

/** Replaces the program in the open editor, as a paste would. */
export async function paste(editor, program) {
  await editor.getByRole('textbox', { name: 'Program' }).press('ControlOrMeta+a');
  await editor.page().keyboard.insertText(program);
}
