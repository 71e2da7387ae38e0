import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { enterPin, logIn, readingTest, untilStill, WORKSPACE } from '@krapao/journey';
import { expect } from '@playwright/test';

readingTest(
  'a member without a card is asked once to verify, and offered only the actions that need no card',
  async ({ page }) => {
    await logIn(page, 'demo-unverified');
    await expect(page.getByText('Verify your identity first')).toBeVisible();
    await untilStill(page);
    const actions = /^(Scan|Top up|Transfer|Withdraw|Mobile top-up|Pay a bill)$/;
    await expect(page.getByRole('main').getByRole('link', { name: actions })).toHaveText([
      'Scan',
      'Mobile top-up',
      'Pay a bill',
    ]);
    await expect(page.locator('a[href="/kyc"]')).toHaveText(['Verify my identity']);
  },
);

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

readingTest('a tab opens in one call, and fetches no other tab’s texts', async ({ page }) => {
  await logIn(page, 'demo-verified');
  await page.clock.setFixedTime(Date.now());
  // Or what Home fetches ahead would be counted.
  await page.goto('about:blank');
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  await page.goto('/products');
  await expect(page.locator('a[href^="/product?"]').first()).toBeVisible();
  await untilStill(page);
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText([
    'Home',
    'Shop',
    'Scan',
    'AI',
    'More',
  ]);
  expect(urls.filter((url) => /api\/v1\/(product|request)\//.test(url))).toEqual([
    expect.stringMatching(/request\/reads$/),
  ]);
  // Its own and Home's, which has two of the tabs.
  expect(urls.filter((url) => /assets\/en-.*json$/.test(url))).toHaveLength(2);
});
