import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { enterPin, logIn, readingTest, untilStill, WORKSPACE } from '@krapao/journey';
import { expect } from '@playwright/test';

readingTest('a member without a card gets no panel with Scan alone in it', async ({ page }) => {
  await logIn(page, 'demo-unverified');
  await expect(page.getByText('Verify your identity first')).toBeVisible();
  await untilStill(page);
  // The tab bar's.
  await expect(page.getByRole('link', { name: 'Scan', exact: true })).toHaveCount(1);
});

readingTest('an opening makes two calls, Home one, and nothing on it moves', async ({ page }) => {
  await page.addInitScript(() => {
    window.shift = 0;
    new PerformanceObserver((list) => {
      for (const { value } of list.getEntries()) window.shift += value;
    }).observe({ type: 'layout-shift' });
  });
  const calls = [];
  page.on('request', (request) => calls.push(...(/(?<=api\/v1\/).*/.exec(request.url()) ?? [])));
  const fetched = new Set();
  page.on('requestfinished', (request) => fetched.add(basename(request.url())));
  const card = page.locator('a[href="/gcard"]');

  // Or a slow machine would find the answers old, and ask again.
  await page.clock.setFixedTime(Date.now());
  await page.goto('/sandbox/login/demo-verified');
  await enterPin(page, '2');
  // Home's files come while the rest is typed, and nothing of the member's money does.
  const files = JSON.parse(readFileSync(`${WORKSPACE}/dist/shell/preloads.json`, 'utf8'))['/home'];
  await expect.poll(() => files.filter((file) => !fetched.has(file))).toEqual([]);
  expect(calls.splice(0)).toEqual(['request/reads']);
  await page.evaluate(() => (window.shift = 0));
  await enterPin(page, '58046');
  await expect(card).toContainText('฿');
  await untilStill(page);
  expect(calls.splice(0)).toEqual(['authentication/login']);
  expect(await page.evaluate(() => window.shift)).toBe(0);

  await page.reload();
  await expect(card).toContainText('฿');
  await untilStill(page);
  expect(calls).toEqual(['request/reads']);
});
