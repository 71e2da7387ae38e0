import { logIn, readingTest, untilStill } from '@krapao/journey';
import { expect } from '@playwright/test';

readingTest('a member without a card gets no panel with Scan alone in it', async ({ page }) => {
  await logIn(page, 'demo-unverified');
  await expect(page.getByText('Verify your identity first')).toBeVisible();
  await untilStill(page);
  // The tab bar's.
  await expect(page.getByRole('link', { name: 'Scan', exact: true })).toHaveCount(1);
});
