import { expect } from '@playwright/test';
import { fakeLine } from './fake-line';
import { enterPin, inspect, readingTest as test } from '@krapao/journey';

const HOUR_MS = 3_600_000;
const pinPad = (page) => page.getByRole('button', { name: '5', exact: true });
const retry = (page) => page.getByRole('button', { name: 'ลองอีกครั้ง' });
const logins = (line) => line.requests.filter((path) => path === '/liff/v1/authorize').length;
const allowed = { 'access-control-allow-origin': '*' };

/** As our server answers once the ID token's hour has passed. */
function expireIdToken(page, options) {
  const json = {
    status_code: '403',
    message: '',
    data: null,
    code: 'id_token_expired',
    scope: 'common',
  };
  return page.route('**/request/reads', (route) => route.fulfill({ status: 403, json }), options);
}

async function openSlip(page) {
  await enterPin(page);
  await page
    .getByRole('link', { name: /\+฿1,000\.00/ })
    .first()
    .click();
  await page.getByRole('button', { name: 'ส่งทาง LINE' }).click();
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test.describe('in a browser', () => {
  let line;
  test.beforeEach(async ({ page, demo }) => {
    line = await fakeLine(page, demo.url, 'demo-verified');
  });

  test('login is forced, and our server accepts the ID token', async ({ page }) => {
    const scripts = [];
    page.on('request', (request) => scripts.push(request.url()));
    await page.goto('/');
    await enterPin(page);
    await expect(page.getByRole('link', { name: /GCARD.*฿1\d,\d{3}\.\d\d/ })).toBeVisible();
    await expect(page).toHaveURL('/home');
    expect(logins(line)).toBe(1);
    expect(scripts.filter((url) => /mock|line-scdn/.test(url))).toEqual([]);
  });

  for (const [name, start] of [
    ['a protected link with a query', '/card_history?type=top_up'],
    ['a link inside liff.state', `/?liff.state=${encodeURIComponent('/card_history?type=top_up')}`],
    ['a doubled base path', '/liff/v1/krapao/liff/v1/krapao/card_history?type=top_up'],
  ]) {
    test(`${name} survives both logins`, async ({ page }) => {
      await page.goto(start);
      await enterPin(page);
      await expect(page).toHaveURL('/card_history?type=top_up');
      await expect(page.getByText('+฿8,000.00')).toBeVisible();
      expect(line.requests.filter((path) => path === '/oauth2/v2.1/token')).toHaveLength(1);
    });
  }

  test('a promotion code inside liff.state survives login, and LINE’s parameters do not', async ({
    page,
  }) => {
    await page.goto(`/?liff.state=${encodeURIComponent('/?promo=ABC234')}`);
    await expect(page).toHaveURL(`/login?next=${encodeURIComponent('/community?promo=ABC234')}`);
  });

  test('a redirect cannot lead to another site', async ({ page, demo }) => {
    await page.goto(`/login?next=${encodeURIComponent('//example.com/home')}`);
    await enterPin(page);
    await expect(page).toHaveURL(`${demo.url}/home`);
  });

  test('a stray % in the query does not stop the start', async ({ page }) => {
    await page.goto('/?note=100%');
    await expect(pinPad(page)).toBeVisible();
  });

  test('a stale ID token is renewed once, and never in a loop', async ({ page }) => {
    await expireIdToken(page, { times: 1 });
    await page.goto('/');
    await expect(pinPad(page)).toBeVisible();
    expect(logins(line)).toBe(2);

    await expireIdToken(page);
    await page.reload();
    await expect(page.getByText(/การเข้าสู่ระบบ LINE หมดอายุ/)).toBeVisible();
    expect(logins(line)).toBe(2);
  });

  test('a clock that is two hours fast is named as the cause', async ({ page }) => {
    await page.clock.setSystemTime(Date.now() + 2 * HOUR_MS);
    await page.goto('/');
    await expect(page.getByText(/เวลาในเครื่องของคุณไม่ตรง/)).toBeVisible();
    expect(logins(line)).toBeLessThanOrEqual(2);
    await page.clock.setSystemTime(Date.now());
    await retry(page).click();
    await expect(pinPad(page)).toBeVisible();
  });

  for (const [name, answer] of [
    ['hangs', () => undefined],
    ['loses its requests', (route) => route.abort()],
    ['fails in an unknown way', (route) => route.fulfill({ headers: allowed, body: '<html>' })],
  ]) {
    test(`an init that ${name} gives a retry screen in Thai`, async ({ page }) => {
      line.intercept = [/./, answer];
      await page.goto('/');
      await expect(page.getByText(/เชื่อมต่อกับ LINE ไม่สำเร็จ/)).toBeVisible({ timeout: 40_000 });
      await inspect(page, 'start-failed-th');
      line.intercept = undefined;
      await retry(page).click();
      await expect(pinPad(page)).toBeVisible();
    });
  }

  test('a revoked access token offers to log in again', async ({ page }) => {
    await page.goto('/');
    await expect(pinPad(page)).toBeVisible();
    line.isRevoked = true;
    await page.reload();
    await page.getByRole('button', { name: /ออกจาก LINE/ }).click();
    await expect(pinPad(page)).toBeVisible();
    expect(logins(line)).toBe(2);
  });

  test('without a share picker, a slip is copied', async ({ page }) => {
    await page.goto('/');
    await openSlip(page);
    await expect(page.getByRole('alert')).toContainText('คัดลอกสลิปแล้ว');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain('/slip?ref=');
  });
});

test.describe('in Android’s browser, back from a login in an older LINE', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Linux; Android 10) AppleWebKit/537.36 Chrome/120.0 Mobile' });

  test('the SDK can load its dialog', async ({ page, demo }) => {
    const line = await fakeLine(page, demo.url, 'demo-verified');
    const files = {
      'manifest.json': { languages: { th: 'th.json', en: 'th.json' } },
      'th.json': { 'alert.android.extBrowser.autoLoginWorkaround.button.text': 'ดำเนินการต่อ' },
    };
    line.intercept = [
      /^\/(lui|xlt)\//,
      (route) => {
        const json = files[route.request().url().split('/').at(-1)];
        const script = { contentType: 'text/javascript', body: '' };
        return route.fulfill({ headers: allowed, ...(json ? { json } : script) });
      },
    ];
    await page.addInitScript(() =>
      Object.defineProperty(document, 'referrer', {
        value: 'android-app://jp.naver.line.android/',
      }),
    );
    await page.goto('/');
    await expect(page.locator('lui-alert')).toHaveAttribute('button', 'ดำเนินการต่อ');
    expect(line.requests.filter((path) => path.startsWith('/lui/'))).toHaveLength(2);
  });
});

test.describe('inside LINE', () => {
  test.use({
    userAgent:
      'Mozilla/5.0 (Linux; Android 13) AppleWebKit/537.36 Chrome/120.0 Mobile Line/14.0.0 LIFF',
  });

  async function launch(page, demo, type) {
    const line = await fakeLine(page, demo.url, 'demo-verified', { type });
    await page.addInitScript(() => (window._liff = { features: [] }));
    await page.goto(`/${await line.inClientFragment()}`);
    return line;
  }

  test('opened from a chat, it needs no login page and can send a slip there', async ({
    page,
    demo,
  }) => {
    const line = await launch(page, demo, 'utou');
    await openSlip(page);
    await expect(page.getByRole('alert')).toContainText('ส่งสลิปแล้ว');
    expect(logins(line)).toBe(0);
    expect(page.url()).not.toContain('access_token');
  });

  test('opened from a QR, it does not try to send to a chat', async ({ page, demo }) => {
    const line = await launch(page, demo, 'none');
    await openSlip(page);
    await expect(page.getByRole('alert')).toContainText('คัดลอกสลิปแล้ว');
    expect(line.requests).not.toContain('/message/v3/share');
  });

  test('a stale ID token asks to reopen the app', async ({ page, demo }) => {
    await expireIdToken(page);
    await launch(page, demo, 'none');
    await expect(page.getByText(/ปิดหน้านี้แล้วเปิดแอปอีกครั้ง/)).toBeVisible();
  });
});
