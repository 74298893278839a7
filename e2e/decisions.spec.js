import { expectAccessible } from './support/axe.js';
import { keysFor, litLineOf, ran } from './support/lab.js';
import { button, open, visit } from './support/stage.js';
import { expect, test } from './support/test.js';

const RISING = `a = list(map(int, input().split()))
# dp[i] is the longest rise that ends at {a[i]}
dp = [1] * len(a)
for i in range(len(a)):
    for j in range(i):
        if a[j] < a[i]:
            dp[i] = max(dp[i], dp[j] + 1)  # <b>after</b> {a[j]}
print(max(dp))`;

test('a loop of updates is one decision, told in the reader’s words', async ({ page }) => {
  await visit(page, `lab/table/#${keysFor(RISING, { input: '3 9 4 7', step: 'open-3' })}`);
  const stage = await ran(page);
  const caption = stage.locator('[data-caption]');
  await expect(caption).toContainText('Next is dp[3]: the longest rise that ends at 7.');
  await stage.press('ArrowRight');
  await expect(caption).toContainText('“<b>after</b> 3” gives dp[0] + 1 = 1 + 1 = 2.');
  await stage.press('ArrowRight');
  await expect(caption).toContainText('The test a[1] < a[3] fails: 9 ≥ 7.');
  await expect(litLineOf(stage)).toContainText('if a[j] < a[i]');
  await stage.press('ArrowRight');
  await stage.press('ArrowRight');
  await expect(page).toHaveURL(/step=cell-3/);
  await expect(stage.getByRole('img', { name: /^dp\[3\]: / })).toHaveAccessibleName(
    /2\. <b>after<\/b> 3, .*, 2; 3\. <b>after<\/b> 9, 9 ≥ 7; 4\. <b>after<\/b> 4, .*, ✓ 3$/,
  );
  await expectAccessible(page);
  await stage.press('End');
  await expect(stage.getByRole('img', { name: /^What the path chose/ })).toHaveAccessibleName(
    /1\. .*3, dp\[2\], 2; 2\. .*4, dp\[3\], 3$/,
  );
});

test('predict mode keeps a decision’s values back until its winner is chosen', async ({ page }) => {
  const stage = await open(page, 'lab/table', 'example=knapsack&step=open-2-7&predict');
  await expect(stage.getByRole('img', { name: /^dp\[2\]\[7\]: / })).toHaveAccessibleName(
    'dp[2][7]: 1. leave it, dp[1][7]; 2. take it, dp[1][3] + value',
  );
  await expect(stage.locator('[data-cell="2-7"]')).toHaveAccessibleName(/not yet known/);
  await button(stage, '2. take it').click();
  await button(stage, 'Continue').click();
  await expect(stage.getByText('What is dp[2][7]?')).toBeVisible();
});
