import { inspect, sees, test } from '@krapao/journey';
import { expect } from '@playwright/test';

test('each scene of the sandbox’s tour opens its screen, as its person, in the language tapped', async ({
  page,
}) => {
  async function play(title, address, language) {
    await page.goto('/sandbox/');
    await page.getByRole('button', { name: title }).click();
    await page.waitForURL(address);
    await expect(page.locator('html')).toHaveAttribute('lang', language);
  }
  await page.goto('/sandbox/');
  await inspect(page, 'tour');

  await play('Pay a friend', /\/transfer\?/, 'en');
  await expect(page.getByLabel('Amount')).toHaveValue('150.00');
  await play('ทำโปสเตอร์ร้าน', /\/store_poster\?/, 'th');
  await expect(page.getByLabel('พาดหัว')).toBeVisible();
  await inspect(page, 'tour-poster-th');
  await play('Pay a store', /\/scan_with_point\?/, 'en');
  await sees(page, '฿120.00');
  await play('หารบิลจากใบเสร็จ', '/ai/receipt', 'th');
  await sees(page, 'พิมพ์รายการเอง ไม่ใช้เครดิต');
  await inspect(page, 'tour-receipt-th');
  await play('Report a scam', /\/case\?ref=/, 'en');
  await sees(page, /฿350.00/);
  await play('จัดแคมเปญ', '/console/campaigns', 'th');
  await expect(page.getByRole('heading', { level: 1, name: 'แคมเปญ' })).toBeVisible();
});
