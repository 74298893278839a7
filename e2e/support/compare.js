import { button } from './stage.js';
import { expect } from './test.js';

const TABS = { mine: /^Mine/, right: /^Right/, inputs: /^Inputs/, checker: /^Checker/ };

export const textOf = (stage, part) => stage.locator(`[data-text=${part}]`);

/** Replaces some of a comparison's texts, as a paste would. */
export async function write(stage, texts) {
  if (await button(stage, 'Program').isVisible()) await button(stage, 'Program').click();
  for (const [part, text] of Object.entries(texts)) {
    await stage
      .getByRole('group', { name: 'Texts' })
      .getByRole('button', { name: TABS[part] })
      .click();
    await textOf(stage, part).getByRole('textbox').focus();
    await expect(textOf(stage, part).locator('.cm-content')).toBeFocused();
    await stage.page().keyboard.press('ControlOrMeta+a');
    await stage.page().keyboard.insertText(text);
  }
}
