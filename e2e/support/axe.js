import AxeBuilder from '@axe-core/playwright';
import { expect } from './test.js';

/** All of axe's usual rules, and the one of WCAG 2.2 that it leaves off. */
const OPTIONS = { resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } };
/** The rules whose verdict on the same markup depends on the theme or the width. */
const LOOKS = [
  'color-contrast',
  'link-in-text-block',
  'target-size',
  'scrollable-region-focusable',
];

function expectNone(violations) {
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  expect(faults).toEqual([]);
}

/** Runs in the page. Axe never faults a lone character's contrast, and formulas have hundreds. */
async function violationsIn([selector, options]) {
  for (const one of document.querySelectorAll('body *'))
    one.toggleAttribute(
      'data-lone',
      one.textContent.trim().length <= 1 && !one.matches('input, textarea, select'),
    );
  window.axe.configure({ rules: [{ id: 'color-contrast', selector: ':not([data-lone])' }] });
  return (await window.axe.run(selector ?? document, options)).violations;
}

async function scan(page, options, selector) {
  if (!(await page.evaluate(() => !!window.axe)))
    await page.evaluate(new AxeBuilder({ page }).script());
  expectNone(await page.evaluate(violationsIn, [selector, { ...OPTIONS, ...options }]));
}

/** Blind to frames. */
export const expectAccessible = (page) => scan(page);

/**
 * For a page that has passed, and has since changed only its theme, its width and its stage.
 * Every chapter's text has the same styles, so with `isTextSeen` only the stage is scanned.
 */
export async function expectStillAccessible(page, isTextSeen) {
  if (isTextSeen) return scan(page, {}, '[data-scene]');
  await scan(page, { runOnly: LOOKS });
  const rules = Object.fromEntries(LOOKS.map((id) => [id, { enabled: false }]));
  if (await page.locator('[data-scene]').count()) await scan(page, { rules }, '[data-scene]');
}

export async function expectAccessibleWithFrames(page) {
  expectNone((await new AxeBuilder({ page }).options(OPTIONS).analyze()).violations);
}
