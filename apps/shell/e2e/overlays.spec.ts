import { basename } from 'node:path';
import { inspect, logIn, readingTest, scriptsOf, test } from '@krapao/journey';
import { expect } from '@playwright/test';

const SCRIPTS = '**/assets/*.js';

const flip = (page, key, state) =>
  page.request.post('/sandbox/switches', { form: { [key]: state } });

test('maintenance replaces an open screen, and leaves when it ends', async ({ page }) => {
  await logIn(page, 'demo-verified', 'th');
  await page.goto('/card_history');
  await flip(page, 'app.maintenance', 'on');
  await expect(page.getByRole('heading', { name: 'ปิดปรับปรุงระบบชั่วคราว' })).toBeVisible();
  await inspect(page, 'maintenance-th');
  await page.getByRole('button', { name: 'English' }).click();
  await expect(page.getByRole('heading', { name: 'We’re down for maintenance' })).toBeVisible();
  await inspect(page, 'maintenance-en');

  await flip(page, 'app.maintenance', 'off');
  await expect(page.getByText('+฿8,000.00')).toBeVisible();
  await expect(page).toHaveURL('/card_history');
});

test('the developer-tools overlay comes with a debugger, goes with it, and ignores a phone’s habits', async ({
  page,
}) => {
  await flip(page, 'app.blockDevTools', 'on');
  await logIn(page, 'demo-verified');
  const overlay = page.getByRole('alertdialog', { name: 'Dev tool detected, Stop Loading' });
  const browser = await page.context().newCDPSession(page);
  await page.evaluate(() =>
    new MutationObserver(() => {
      if (document.querySelector('[role=alertdialog]')) window.tripped = true;
    }).observe(document.body, { childList: true }),
  );

  await page.setViewportSize({ width: 360, height: 380 });
  await page.setViewportSize({ width: 740, height: 360 });
  await browser.send('Emulation.setPageScaleFactor', { pageScaleFactor: 3 });
  await browser.send('Emulation.setCPUThrottlingRate', { rate: 20 });
  await page.evaluate(() => {
    for (const until = Date.now() + 3000; Date.now() < until;);
  });
  await page.waitForTimeout(3000);
  await browser.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await browser.send('Emulation.setPageScaleFactor', { pageScaleFactor: 1 });
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await page.evaluate(() => window.tripped)).toBeUndefined();

  // What the developer tools do on opening: attach to each worker and enable its debugger.
  browser.on('Target.attachedToTarget', ({ sessionId }) =>
    browser.send('Target.sendMessageToTarget', {
      sessionId,
      message: '{"id":1,"method":"Debugger.enable"}',
    }),
  );
  await browser.send('Target.setAutoAttach', { autoAttach: true, waitForDebuggerOnStart: false });
  await expect(overlay).toBeVisible();
  await browser.detach();
  await expect(overlay).toBeHidden();
});

readingTest(
  'a slow call shows the loading overlay, and a dead one an error with a retry',
  async ({ page }) => {
    await logIn(page, 'demo-verified');
    await expect(page.getByText('Latest activity')).toBeVisible();
    const waiting = [];
    await page.route('**/wallet/history', (route) => waiting.push(route));
    await page.locator('a[href="/card_history"]').click();
    await expect(page.getByRole('progressbar')).toBeVisible();

    await page.route('**/wallet/history', (route) => route.abort());
    await Promise.all(waiting.map((route) => route.abort()));
    await expect(page.getByText(/We can’t connect/)).toBeVisible();
    await expect(page.getByRole('progressbar')).toBeHidden();
    await inspect(page, 'error-en');
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByText('+฿8,000.00')).toBeVisible();
  },
);

readingTest(
  'a chunk lost to a deploy is mended by one reload, and never loops',
  async ({ page }) => {
    await logIn(page, 'demo-verified');
    await page.waitForLoadState('networkidle');
    let isOldPage = true;
    page.on('request', (request) => (isOldPage &&= !request.isNavigationRequest()));
    await page.route(SCRIPTS, (route) =>
      isOldPage ? route.fulfill({ status: 404 }) : route.fallback(),
    );
    const reloaded = page.waitForEvent('load');
    await page.locator('a[href="/card_history"]').click();
    await reloaded;
    await expect(page.getByText('+฿8,000.00')).toBeVisible();

    // What this screen has fetched stays, and only what the next one adds is lost.
    await page.reload({ waitUntil: 'networkidle' });
    const known = await scriptsOf(page);
    await page.route(
      ({ pathname }) => pathname.endsWith('.js') && !known.has(basename(pathname)),
      (route) => route.fulfill({ status: 404 }),
    );
    await page.goto('/gcard');
    await expect(page.getByText(/the app has just been updated/)).toBeVisible();
    await inspect(page, 'lost-chunk-en');
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Reload' }).click();
    await expect(page.getByText('Show CVV')).toBeVisible();
  },
);

readingTest(
  'only exact routes match, and storage holds the three keys, encrypted',
  async ({ page }) => {
    await logIn(page, 'demo-verified');
    await page.goto('/home/extra');
    await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
    await inspect(page, 'not-found-en');
    const stored = await page.evaluate(() => ({ ...localStorage }));
    expect(Object.keys(stored)).toEqual(expect.arrayContaining(['token_g', 'token', 'OS']));
    expect(JSON.stringify(stored)).not.toContain('demo-verified');
  },
);

readingTest(
  'Back closes a sheet, on the screen that a link opened too, and then leaves',
  async ({ page }) => {
    async function backCloses() {
      await page.getByRole('button', { name: 'Show CVV' }).click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await page.evaluate(() => history.back());
      await expect(page.getByRole('dialog')).toBeHidden();
      await expect(page).toHaveURL('/gcard');
    }
    await logIn(page, 'demo-verified');
    await page.getByRole('link', { name: /^GCARD/ }).click();
    await backCloses();
    await page.goBack();
    await expect(page).toHaveURL('/home');
    await page.goto('/gcard');
    await backCloses();
    await backCloses();
  },
);
