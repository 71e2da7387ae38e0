import { readFile } from 'node:fs/promises';
import { findChromium } from '@krapao/testing';
import {
  chooseLanguage,
  CITIZEN,
  enterPin,
  inspect,
  logIn,
  register,
  sees,
  test as base,
} from '@krapao/journey';
import { expect } from '@playwright/test';

const TWO_CAMERAS = '--use-fake-device-for-media-stream=device-count=2';
const test = base.extend({
  launchOptions: [
    ({ launchOptions }, provide) =>
      provide({
        ...launchOptions,
        executablePath: findChromium({ withCamera: true }),
        args: [...launchOptions.args, TWO_CAMERAS],
      }),
    { scope: 'worker' },
  ],
});
test.use({ permissions: ['camera'] });

const tap = (page, role, name) => page.getByRole(role, { name }).click();
const cameraInUse = (page) =>
  page.locator('video').evaluate(({ srcObject }) => srcObject?.getVideoTracks()[0].label);

test('a member manages an account, and another deletes theirs', async ({ page }) => {
  const look = (name) => inspect(page, `account-${name}`);

  await test.step('change language', async () => {
    await logIn(page, 'demo-verified', 'th');
    await page.goto('/other');
    await tap(page, 'radio', 'English');
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
    await look('settings');
  });

  await test.step('verify an email, across a reload', async () => {
    await tap(page, 'link', 'Verify email');
    await page.getByRole('textbox').fill('Mali.New@example.com ');
    await look('email');
    await tap(page, 'button', 'Send code');
    await sees(page, 'mali.new@example.com');
    await page.reload();
    const [mail] = await (
      await page.request.get('/sandbox/api/email?to=mali.new@example.com')
    ).json();
    await page.getByRole('textbox').fill(/\d{6}/.exec(mail.text)[0]);
    await look('email-code');
    await page.getByRole('textbox').press('Enter');
    await page.waitForURL('/profile');
    await sees(page, 'mali.new@example.com');
    await look('profile');
  });

  await test.step('choose the camera that scans', async () => {
    await page.goto('/camera_setting');
    await tap(page, 'button', 'Test camera');
    await tap(page, 'radio', 'fake_device_1');
    await expect.poll(() => cameraInUse(page)).toBe('fake_device_1');
    await look('camera');
    await page.goto('/transfer');
    await tap(page, 'button', 'Scan a QR');
    await expect.poll(() => cameraInUse(page)).toBe('fake_device_1');
  });

  await test.step('clear the cache, and export', async () => {
    await page.goto('/other');
    await tap(page, 'button', 'Clear cache');
    await look('cache');
    await tap(page, 'button', 'Clear now');
    await sees(page, 'Cache cleared');
    await tap(page, 'button', 'Export my data');
    await enterPin(page);
    await sees(page, 'Your data is ready');
    await look('export');
    const download = page.waitForEvent('download');
    await tap(page, 'button', /^Download$/);
    const { data } = JSON.parse(await readFile(await (await download).path(), 'utf8'));
    expect(data.member.email).toBe('mali.new@example.com');
  });

  await test.step('a balance blocks deletion', async () => {
    await page.goto('/delete_account');
    await sees(page, /GCARD.* ฿[\d,]+\.\d\d/);
    await look('blocked');
    await tap(page, 'link', 'Withdraw it all');
    await page.waitForURL('/payout?closing=1');
  });

  await test.step('log out', async () => {
    await page.goto('/other');
    await tap(page, 'button', 'Log out');
    await page.waitForURL('/login');
    await page.goto('/profile');
    await sees(page, 'Please log in');
    await look('anonymous');
  });

  await test.step('a newcomer corrects a name, then deletes the account', async () => {
    await page.goto(`/sandbox/login/${CITIZEN.lineUserId}`);
    await page.waitForURL('/register_main');
    await chooseLanguage(page, 'en');
    await register(page, CITIZEN);
    await page.goto('/profile');
    await tap(page, 'button', 'Edit name');
    await page.getByRole('textbox').last().fill('O’Neil');
    await look('names');
    await tap(page, 'button', 'Save');
    await sees(page, "Malee O'Neil");

    await page.goto('/delete_account');
    await page.getByRole('textbox').fill('DELETE');
    await look('delete');
    await tap(page, 'button', 'Delete my account');
    await enterPin(page, CITIZEN.pin);
    await sees(page, 'Your account has been deleted');
    await page.waitForURL('/register_main');
  });
});
