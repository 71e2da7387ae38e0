import { logIn, readingTest, untilStill } from '@krapao/journey';
import { expect } from '@playwright/test';

/** Text that its box hides. Chips scroll sideways on purpose, and so are not `hidden`. */
const cutOff = () =>
  [...document.querySelectorAll('main *')]
    .filter((box) => getComputedStyle(box).overflowX === 'hidden' && box.clientWidth > 1)
    .filter(
      (box) => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 4,
    )
    .map((box) => box.textContent);

for (const language of ['th', 'en']) {
  readingTest(
    `no report that the hub lists is cut off at 320 px (${language})`,
    async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 640 });
      await logIn(page, 'demo-verified', language);
      await page.goto('/report');
      await expect(page.locator('a[href="/card_report"]')).toBeVisible();
      const reports = await page
        .locator('main a[href*="report"]')
        .evaluateAll((links) => links.map((link) => link.getAttribute('href')));
      expect(reports.length).toBeGreaterThan(5);
      for (const report of reports) {
        await page.locator(`main a[href="${report}"]`).click();
        await page.waitForURL(report);
        await untilStill(page);
        const overflow = await page.evaluate(
          () => document.documentElement.scrollWidth - innerWidth,
        );
        expect.soft([overflow <= 0, await page.evaluate(cutOff)], report).toEqual([true, []]);
        await page.goBack();
      }
    },
  );
}
