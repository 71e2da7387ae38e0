import { expect, type Page } from '@playwright/test';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { enterPin, inspect, logIn, test } from '@krapao/journey';

async function topUp(page: Page, source: RegExp, amount: string): Promise<void> {
  await page.goto('/deposit');
  await page.getByLabel('Amount', { exact: true }).fill(amount);
  await page.getByRole('radio', { name: source }).check();
  await page.getByRole('button', { name: 'Next' }).click();
  await page.getByRole('button', { name: 'Confirm top-up' }).click();
  await expect(page.getByRole('timer')).toBeVisible();
}

async function qrOnScreen(page: Page): Promise<string> {
  await expect(page.getByRole('img', { name: / QR$/ })).toBeVisible();
  const pixels = sharp(await page.screenshot())
    .ensureAlpha()
    .raw();
  const { data, info } = await pixels.toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data ?? '';
}

const completed = (page: Page): Promise<void> =>
  expect(page.getByRole('heading', { name: 'Payment completed' })).toBeVisible();

test('a member tops up by each source', async ({ page, context }) => {
  await logIn(page, 'demo-verified');

  await test.step('PromptPay, leaving the page and coming back', async () => {
    await topUp(page, /PromptPay/, '123.45');
    expect(await qrOnScreen(page)).toMatch(/A000000677010112.*5406123\.45/);
    await inspect(page, 'payment-promptpay-en');
    await page.goto('/home');
    await page.goBack();
    await expect(page.getByRole('timer')).toBeVisible();
    const sandbox = await context.newPage();
    await sandbox.goto('/sandbox/');
    await sandbox.getByRole('button', { name: 'Pay ฿123.45' }).click();
    await expect(sandbox.getByText('Paid ฿123.45')).toBeVisible();
    await sandbox.close();
    await completed(page);
    await inspect(page, 'payment-completed-en');
  });

  await test.step('a bank card, and SCB Easy', async () => {
    for (const [source, link] of [
      [/Bank card/, 'Enter card details'],
      [/SCB Easy/, 'Open SCB Easy'],
    ] as const) {
      await topUp(page, source, '200');
      await page.getByRole('link', { name: link }).click();
      await page.getByRole('button', { name: 'Pay ฿200.00' }).click();
      await completed(page);
    }
  });

  await test.step('WeChat Pay', async () => {
    await topUp(page, /WeChat Pay/, '50');
    const reference = (await qrOnScreen(page)).split('SANDBOX')[1];
    await page.request.post('/sandbox/scb/pay', { data: { reference } });
    await completed(page);
  });

  await test.step('a slip, when the callback never comes', async () => {
    await topUp(page, /PromptPay/, '300');
    const reference = /0216(B[0-9A-Z]{15})/.exec(await qrOnScreen(page))?.[1];
    await page.getByRole('link', { name: 'Send the bank’s slip' }).click();
    await expect(page.getByRole('heading', { name: 'Send the bank’s slip' })).toBeVisible();
    await inspect(page, 'slip-upload-en');
    const paid = await page.request.post('/sandbox/scb/pay', {
      data: { reference, callback: 'never' },
    });
    const { slipPath } = (await paid.json()) as { slipPath: string };
    const buffer = await (await page.request.get(slipPath)).body();
    await page
      .locator('input[type=file]')
      .last()
      .setInputFiles({ name: 'slip.png', mimeType: 'image/png', buffer });
    await completed(page);
  });

  await test.step('points', async () => {
    await page.goto('/deposit_with_point');
    await page.getByLabel('Amount', { exact: true }).fill('20');
    await page.getByRole('button', { name: 'Next' }).click();
    await page.getByRole('button', { name: 'Confirm top-up' }).click();
    await enterPin(page);
    await expect(page.getByRole('heading', { name: 'Top-up successful' })).toBeVisible();
  });

  await test.step('our own slip checks out', async () => {
    const reference = await page.getByText(/^\d{6}[0-9A-Z]{14}$/).innerText();
    await page.goto(`/slip?ref=${reference}`);
    await expect(page.getByText('This slip is real')).toBeVisible();
    await inspect(page, 'slip-check-en');
  });
});
