import { expect } from '@playwright/test';
import { readingTest as test } from '../support/fixtures';
import { memberRoutes } from '../support/routes';
import { recordScripts, SCREEN_BYTES, screenScales } from '../support/scripts';
import { inspect, LANGUAGES, logIn } from '../support/steps';

test.describe.configure({ mode: 'parallel', timeout: 600_000 });

const QUIET_MS = 120;
const routes = memberRoutes().filter((route) => route.match(process.env.ROUTES ?? ''));

/** Like `networkidle`, without its half second on each route. */
function watchNetwork(page) {
  const open = new Set();
  let lastChange = Date.now();
  const track = (change) => (request) => {
    change(request);
    lastChange = Date.now();
  };
  page.on(
    'request',
    track((request) => open.add(request)),
  );
  // An event stream never finishes, so it counts as answered at its headers.
  page.on(
    'response',
    track((response) => open.delete(response.request())),
  );
  page.on(
    'requestfailed',
    track((request) => open.delete(request)),
  );
  return async (act) => {
    open.clear();
    await act();
    lastChange = Date.now();
    await expect
      .poll(() => open.size === 0 && Date.now() - lastChange > QUIET_MS, { intervals: [30] })
      .toBe(true);
  };
}

async function check(page, route, language) {
  await inspect(page, `route${route.replaceAll('/', '-')}-${language}`);
  expect(await page.title(), route).not.toMatch(/Page not found|didn’t|ไม่พบหน้านี้|ไม่สำเร็จ/);
  await expect(page.getByText(/This didn’t load|โหลดข้อมูลไม่สำเร็จ/), route).toHaveCount(0);
}

test('every route opens by its address, within 40 kB more JavaScript (th)', async ({ page }) => {
  await logIn(page, 'demo-verified', 'th');
  const weigh = await screenScales(page);
  const scripts = recordScripts(page);
  const settle = watchNetwork(page);
  for (const route of routes) {
    scripts.clear();
    await settle(() => page.goto(route).then(() => page.locator('h1').first().waitFor()));
    await check(page, route, 'th');
    // One that led elsewhere has fetched two screens.
    if (new URL(page.url()).pathname !== route) continue;
    expect.soft(weigh(scripts), `JavaScript of ${route}`).toBeLessThanOrEqual(SCREEN_BYTES);
  }
});

test('every route opens from inside the app (en)', async ({ page }) => {
  await logIn(page, 'demo-verified', 'en');
  const settle = watchNetwork(page);
  const go = (to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  };
  for (const route of routes) {
    // By way of not-found, so that a screen which never came cannot pass as the one before it.
    await page.evaluate(go, '/no-such-route');
    await page.waitForFunction(() => document.title.includes('Page not found'));
    await settle(async () => {
      await page.evaluate(go, route);
      await page.waitForFunction(() => !document.title.includes('Page not found'));
    });
    await check(page, route, 'en');
  }
});

for (const language of LANGUAGES) {
  for (const userId of ['demo-unverified', 'demo-foreigner']) {
    test(`${userId} is told why there is no card (${language})`, async ({ page }) => {
      await logIn(page, userId, language);
      const why =
        userId === 'demo-foreigner' ? /foreigners|ชาวต่างชาติ/ : /with your ID card|ด้วยบัตรประชาชน/;
      await expect(page.getByText(why).first()).toBeVisible();
      await inspect(page, `home-${userId}-${language}`);
    });
  }
}
