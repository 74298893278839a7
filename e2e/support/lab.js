import { button, idle, pressInMenu, SLOW } from './stage.js';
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

export const programOf = (within) => within.getByRole('textbox', { name: 'Program' });
export const inputOf = (within) => within.getByLabel(/^(Standard input|Starting position)$/);
export const litLineOf = (stage) => stage.locator('[data-program] [aria-current=step]');

/** The editor's side of a workbench, once CodeMirror has taken the place of its stand-in. */
export async function edit(stage) {
  if (await button(stage, 'Program').isVisible()) await button(stage, 'Program').click();
  else await programOf(stage).focus();
  await expect(stage.locator('.cm-content')).toBeVisible();
  return stage.locator('[data-editor]');
}

/** Replaces the program in the editor, as a paste would. */
export async function paste(editor, program) {
  await programOf(editor).press('ControlOrMeta+a');
  await editor.page().keyboard.insertText(program);
}

/** Runs what is in the editor, and waits for what comes of it. */
export async function run(stage) {
  await button(stage, 'Run').click();
  await idle(stage);
}

export const choose = (stage, item) => pressInMenu(stage, 'Examples and drafts', item);
