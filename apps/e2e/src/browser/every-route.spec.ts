import { expect } from '@playwright/test';
import { readingTest as test } from '../support/fixtures';
import { memberRoutes } from '../support/routes';
import { inspect, LANGUAGES, logIn } from '../support/steps';

test.describe.configure({ mode: 'parallel' });

for (const language of LANGUAGES) {
  test(`every route opens (${language})`, async ({ page }) => {
    test.setTimeout(600_000);
    await logIn(page, 'demo-verified', language);
    for (const route of memberRoutes()) {
      await page.goto(route, { waitUntil: 'networkidle' });
      await inspect(page, `route${route.replaceAll('/', '-')}-${language}`);
      await expect(page, route).not.toHaveTitle(/Page not found|didn’t|ไม่พบหน้านี้|ไม่สำเร็จ/);
      await expect(page.getByText(/This didn’t load|โหลดข้อมูลไม่สำเร็จ/), route).toHaveCount(0);
    }
  });

  for (const userId of ['demo-unverified', 'demo-foreigner']) {
    test(`${userId} is told why there is no card (${language})`, async ({ page }) => {
      await logIn(page, userId, language);
      const why =
        userId === 'demo-foreigner' ? /foreigners|ชาวต่างชาติ/ : /with your ID card|ด้วยบัตรประชาชน/;
      await expect(page.getByText(why)).toBeVisible();
      await inspect(page, `home-${userId}-${language}`);
    });
  }
}
