import { expect } from '@playwright/test';
import {
  CARDS,
  chooseLanguage,
  enterPin,
  inspect,
  krapao,
  LANGUAGES,
  logIn,
  test,
} from '@krapao/journey';

const WORDS = {
  th: {
    transfer: 'โอนเงิน',
    to: 'หมายเลขบัตรผู้รับ',
    amount: 'จำนวนเงิน',
    note: /ข้อความถึงผู้รับ/,
    next: 'ถัดไป',
    confirm: 'ยืนยันการโอน',
    sent: 'โอนเงินสำเร็จ',
    save: 'บันทึกสลิป',
    close: 'ปิด',
    done: 'เสร็จสิ้น',
    receiver: 'สมชาย ต.',
  },
  en: {
    transfer: 'Transfer',
    to: 'Receiver’s card number',
    amount: 'Amount',
    note: /Note to/,
    next: 'Next',
    confirm: 'Confirm transfer',
    sent: 'Transfer successful',
    save: 'Save slip',
    close: 'Close',
    done: 'Done',
    receiver: 'Somchai S.',
  },
};

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function satangShown(page) {
  const card = await page.getByRole('link', { name: /^GCARD/ }).innerText();
  return Number(/฿([\d,.]+)/.exec(card)[1].replace(/\D/g, ''));
}

async function review(page, amount) {
  await page.goto(`/transfer?to=${CARDS.merchant}`);
  await page.getByLabel('Amount').fill(amount);
  await button(page, 'Next').click();
  await button(page, 'Confirm transfer').click();
}

for (const language of LANGUAGES) {
  test(`a member sends ฿19.99, and it is still there after kill -9 (${language})`, async ({
    page,
    demo,
  }) => {
    const words = WORDS[language];
    const look = (name) => inspect(page, `transfer-${name}-${language}`);

    await page.goto('/');
    await page.getByRole('link', { name: 'demo-verified' }).click();
    await page.waitForURL('/login');
    await chooseLanguage(page, language);
    await look('1-login');
    await enterPin(page);
    const before = await satangShown(page);
    await look('2-home');

    await page.getByRole('link', { name: words.transfer, exact: true }).click();
    await page.getByLabel(words.to).fill(CARDS.merchant.replace(/(\d{4})(?=\d)/g, '$1-'));
    await page.getByLabel(words.amount).fill('๑๙.๙๙');
    await page.getByLabel(words.note).fill('ค่าน้ำแข็ง <b>');
    await look('3-form');
    await button(page, words.next).click();
    await page.waitForURL('/transfer_confirm');
    await page.reload();
    await expect(page.getByText(words.receiver)).toBeVisible();
    await look('4-review');
    await button(page, words.confirm).click();
    await look('5-pin');
    await enterPin(page);

    await expect(page.getByRole('heading', { name: words.sent })).toBeVisible();
    await page.reload();
    await expect(page.getByText('ค่าน้ำแข็ง <b>')).toBeVisible();
    await look('6-slip');
    await button(page, words.save).click();
    await expect(page.getByRole('dialog').getByRole('img')).toHaveAttribute(
      'src',
      /^data:image\/png/,
    );
    await expect(page.locator('[download]')).toHaveCount(0);
    await look('7-picture');
    await button(page, words.close).click();
    await page.getByRole('link', { name: words.done }).click();
    await expect.poll(() => satangShown(page)).toBe(before - 1999);

    const inbox = async () => (await page.request.get('/sandbox/api/line?to=demo-merchant')).json();
    await expect.poll(async () => JSON.stringify(await inbox())).toContain('฿19.99');
    await demo.stop('SIGKILL');
    await demo.start();

    await page.goto('/card_history');
    await expect(page.getByText('-฿19.99')).toHaveCount(1);
    await look('8-history');
    await logIn(page, 'demo-merchant', language);
    await page.goto('/card_history');
    await expect(page.getByText('+฿19.99')).toHaveCount(1);
    await page.goto('/sandbox/');
    await expect(page.getByText('เงินเข้า ฿19.99')).toHaveCount(1);
    await look('9-sandbox');

    await demo.stop();
    expect(krapao(['audit'], { DATA_DIR: demo.dataDir })).toMatchObject({ status: 0 });
  });
}

test('when the reply is lost, the app says that it is checking, and finds out', async ({
  page,
}) => {
  await logIn(page, 'demo-verified');
  const before = await satangShown(page);
  await review(page, '5');
  await page.route('**/wallet/transfer', (route) => route.fetch().then(() => route.abort()));
  await page.route('**/request/outcome', (route) => route.abort());
  await enterPin(page);
  await expect(page.getByText(/checking whether it went through/)).toBeVisible();

  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.goto('/transfer');
  await expect(page.getByRole('heading', { name: 'Transfer successful' })).toBeVisible();
  await page.goto('/home');
  await expect.poll(() => satangShown(page)).toBe(before - 500);
});

test('a picture of a friend’s receive QR fills in their card', async ({ page }) => {
  await logIn(page, 'demo-merchant');
  await page.goto('/gcard?show=receive');
  await expect(page.getByRole('img', { name: /QR for sending/ })).toBeVisible();
  await inspect(page, 'receive-en');
  const picture = { name: 'qr.png', mimeType: 'image/png', buffer: await page.screenshot() };

  await logIn(page, 'demo-verified');
  await page.goto('/transfer');
  await button(page, 'Scan a QR').click();
  await expect(page.getByText(/The camera didn’t open/)).toBeVisible();
  await page
    .locator('input[type=file]')
    .setInputFiles({ ...picture, buffer: await page.screenshot() });
  await expect(page.getByText(/can’t read a QR/)).toBeVisible();
  await inspect(page, 'scan-en');
  await page.locator('input[type=file]').setInputFiles(picture);
  await expect(page.getByLabel('Receiver’s card number')).toHaveValue('9764 0000 0000 0023');
});
