/** Every link of the editorial pages opens what it names, beside the paragraph that tells of it. */
import { ONLY_IN_FULL } from './support/breadth.js';
import { pageIds } from './support/course.js';
import { frames, ready, visit } from './support/stage.js';
import { expect, test } from './support/test.js';

const SIZES = [
  { width: 375, height: 667 },
  { width: 1280, height: 720 },
];

/** The address leaves out a key that has its default, so only a key that it holds can differ. */
function expectKeysKept(address, link, phrase) {
  for (const [key, value] of link) {
    if (key === 'text' || key === 'step') continue;
    expect(address.get(key) ?? phrase.get(key), `${key} of ${link}`).toBe(value);
  }
}

for (const id of pageIds.filter((page) => page.endsWith('/editorial')))
  for (const size of SIZES)
    test(
      `each link of ${id} keeps its options and finds its paragraph, at ${size.width} px`,
      size.width > 1000 ? ONLY_IN_FULL : {},
      async ({ page }) => {
        test.slow();
        await page.setViewportSize(size);
        await visit(page, `${id}/`);
        const links = page.locator('.prose a[data-page]:not([data-fragment=""])');
        const fragments = await links.evaluateAll((all) => all.map((one) => one.dataset.fragment));
        expect(fragments.length).toBeGreaterThan(15);

        for (const [index, fragment] of fragments.entries()) {
          const link = new URLSearchParams(fragment);
          await links.nth(index).click();
          const stage = await ready(page);
          const phrase = page.locator('a.moment[aria-current]');
          await expect(phrase, fragment).toBeInViewport();
          await frames(page);
          await expect(phrase).toContainText(link.get('text'), { ignoreCase: true });
          const shown = new URLSearchParams(await phrase.getAttribute('data-fragment'));
          if (shown.has('step')) expect(shown.get('step'), fragment).toBe(link.get('step'));
          const isUncovered = await phrase.evaluate((one) => {
            const [{ x, y, height }] = one.getClientRects();
            return one.contains(document.elementFromPoint(x + 2, y + height / 2));
          });
          expect(isUncovered, fragment).toBe(true);
          await expect(stage.getByRole('alert')).toHaveCount(0);

          // A step makes the address say what is on stage.
          await stage.evaluate((root) => root.focus({ preventScroll: true }));
          await page.keyboard.press(
            (await stage.getAttribute('data-step')) === '0' ? 'End' : 'Home',
          );
          if ((await stage.getAttribute('data-steps')) !== '0')
            await expect(page).not.toHaveURL(/[#&]text=/);
          expectKeysKept(new URLSearchParams(new URL(page.url()).hash.slice(1)), link, shown);
          await page.goBack();
          // The chapter has such links too, so it must be gone before the next is pressed.
          await expect(stage).toHaveCount(0);
        }
      },
    );
