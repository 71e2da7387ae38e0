import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { test as base } from '../support/fixtures';
import { enterPin, inspect, LANGUAGES, logIn } from '../support/steps';

const TWO_CAMERAS = '--use-fake-device-for-media-stream=device-count=2';
const test = base.extend({
  launchOptions: [
    ({ launchOptions }, provide) =>
      provide({ ...launchOptions, args: [...launchOptions.args, TWO_CAMERAS] }),
    { scope: 'worker' },
  ],
});
test.use({ permissions: ['camera'] });

// Each name is given in both languages, so that one journey serves both.
const tap = (page, role, name) => page.getByRole(role, { name }).click();
const cameraInUse = (page) =>
  page.locator('video').evaluate(({ srcObject }) => srcObject?.getVideoTracks()[0].label);

for (const language of LANGUAGES) {
  test(`a member manages an account, and another deletes theirs (${language})`, async ({
    page,
  }) => {
    test.setTimeout(300_000);
    const look = (name) => inspect(page, `account-${name}-${language}`);
    const sees = (text) => expect(page.getByText(text)).toBeVisible();

    await test.step('change language', async () => {
      await logIn(page, 'demo-verified', language === 'th' ? 'en' : 'th');
      await page.goto('/other');
      await tap(page, 'radio', language === 'th' ? 'ไทย' : 'English');
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await look('settings');
    });

    await test.step('verify an email, across a reload', async () => {
      await tap(page, 'link', /Verify email|ยืนยันอีเมล/);
      await page.getByRole('textbox').fill('Mali.New@example.com ');
      await look('email');
      await tap(page, 'button', /Send code|ส่งรหัสยืนยัน/);
      await sees('mali.new@example.com');
      await page.reload();
      const [mail] = await (
        await page.request.get('/sandbox/api/email?to=mali.new@example.com')
      ).json();
      await page.getByRole('textbox').fill(/\d{6}/.exec(mail.text)[0]);
      await look('email-code');
      await page.getByRole('textbox').press('Enter');
      await page.waitForURL('/profile');
      await sees('mali.new@example.com');
      await look('profile');
    });

    await test.step('choose the camera that scans', async () => {
      await page.goto('/camera_setting');
      await tap(page, 'button', /Test camera|ทดสอบกล้อง/);
      await tap(page, 'radio', 'fake_device_1');
      await expect.poll(() => cameraInUse(page)).toBe('fake_device_1');
      await look('camera');
      await page.goto('/transfer');
      await tap(page, 'button', /Scan a QR|สแกน/);
      await expect.poll(() => cameraInUse(page)).toBe('fake_device_1');
    });

    await test.step('clear the cache, and export', async () => {
      await page.goto('/other');
      await tap(page, 'button', /Clear cache|ล้างแคช/);
      await look('cache');
      await tap(page, 'button', /Clear now|ล้างแคชเลย/);
      await sees(/Cache cleared|ล้างแคชเรียบร้อยแล้ว/);
      await tap(page, 'button', /Export my data|ดาวน์โหลดข้อมูลของฉัน/);
      await enterPin(page);
      await sees(/Your data is ready|ข้อมูลพร้อมดาวน์โหลด/);
      await look('export');
      const download = page.waitForEvent('download');
      await tap(page, 'button', /^(Download|ดาวน์โหลด)$/);
      const { data } = JSON.parse(await readFile(await (await download).path(), 'utf8'));
      expect(data.member.email).toBe('mali.new@example.com');
    });

    await test.step('a balance blocks deletion', async () => {
      await page.goto('/delete_account');
      await sees(/GCARD.* ฿[\d,]+\.\d\d/);
      await look('blocked');
      await tap(page, 'link', /Withdraw it all|ถอนเงินทั้งหมด/);
      await page.waitForURL('/payout?closing=1');
    });

    await test.step('log out', async () => {
      await page.goto('/other');
      await tap(page, 'button', /Log out|ออกจากระบบ/);
      await page.waitForURL('/login');
      await page.goto('/profile');
      await sees(/Please log in|กรุณาเข้าสู่ระบบ/);
      await look('anonymous');
    });

    await test.step('an unverified member corrects a name, then deletes the account', async () => {
      await logIn(page, 'demo-unverified', language);
      await page.goto('/profile');
      await tap(page, 'button', /Edit name|แก้ไขชื่อ/);
      await page.getByRole('textbox').last().fill('O’Neil');
      await look('names');
      await tap(page, 'button', /Save|บันทึก/);
      await sees("Namfon O'Neil");

      await page.goto('/delete_account');
      await page.getByRole('textbox').fill('DELETE');
      await look('delete');
      await tap(page, 'button', /Delete my account|ลบบัญชีของฉัน/);
      await enterPin(page);
      await sees(/Your account has been deleted|ลบบัญชีเรียบร้อยแล้ว/);
      await page.waitForURL('/register_main');
    });
  });
}
