import {
  balanceOf,
  enterPin,
  inspect,
  logIn,
  logInByWire,
  PIN,
  press,
  sees,
  send,
  test,
} from '@krapao/journey';
import { expect } from '@playwright/test';
import sharp from 'sharp';

test('a photographed receipt is checked, ticked by three and paid to the satang', async ({
  page,
  context,
  baseURL,
}) => {
  const [host, ann, ben] = await Promise.all(
    ['demo-verified', 'demo-merchant', 'demo-corporate'].map((userId) =>
      logInByWire(baseURL, userId),
    ),
  );
  const balances = () => Promise.all([host, ann, ben].map((token) => balanceOf(baseURL, token)));
  const before = await balances();
  const paper = { width: 400, height: 800, channels: 3, background: 'ivory' };
  const buffer = await sharp({ create: paper }).jpeg().toBuffer();

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await logIn(page, 'demo-verified');
  await page.goto('/request');
  await page.getByRole('link', { name: /Split a receipt by dish/ }).click();
  await page.getByRole('link', { name: /Photograph the receipt/ }).click();
  await page
    .locator('input[type=file]')
    .last()
    .setInputFiles({ name: 'receipt.jpg', mimeType: 'image/jpeg', buffer });
  await press(page, 'Read it · 0.30 credits');
  await sees(page, /It cost 0.30 credits/);
  await inspect(page, 'receipt-read-en');
  await page.getByRole('link', { name: 'Check it and split the bill' }).click();

  await expect(page.getByLabel('Restaurant or occasion')).toHaveValue(/^\[Sandbox\]/);
  await page.getByLabel('Portions 1').fill('๓');
  await page.getByLabel('Price 2').fill('154');
  await sees(page, 'The lines come to ฿1,162.46, which is ฿9.00 too much.');
  await press(page, 'Create the split');
  await sees(page, 'but the total is ฿1,153.46');
  await inspect(page, 'receipt-form-en');
  await page.getByLabel('Price 2').fill('145');
  await sees(page, 'The lines add up to ฿1,153.46.');
  await press(page, 'Create the split');

  await page.getByRole('checkbox', { name: /^ต้มยำ/ }).check();
  await page.getByRole('checkbox', { name: /^Thai iced tea/ }).check();
  await press(page, 'Save my dishes');
  await press(page, 'Send to a chat');
  await inspect(page, 'receipt-own-en');
  const link = (await page.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1);
  const requestId = new URL(page.url()).searchParams.get('id');

  await logIn(page, 'demo-merchant', 'th');
  await page.goto(link);
  for (const name of [/^ต้มยำ/, /^ผัดไทย/, /^Thai iced tea/])
    await page.getByRole('checkbox', { name }).check();
  await inspect(page, 'receipt-ticked-th');
  // The host divides the soup again just as Ann taps, so she is shown the new price first.
  const divideSoup = (portions) =>
    send(baseURL, 'wallet/divideDish', { requestId, line: 0, portions }, { token: host });
  await page.route('**/tickDishes', (route) => divideSoup(2).then(() => route.continue()), {
    times: 1,
  });
  await press(page, 'จ่าย ฿349.02');
  await sees(page, /เปลี่ยนเป็น ฿408.75/);
  await expect(page).toHaveURL(/\?id=/);
  await divideSoup(3);
  await page.reload();
  await press(page, 'จ่าย ฿349.02');
  await sees(page, 'ต้มยำกุ้งน้ำข้น 1/3, ผัดไทยกุ้งสด, Thai iced tea 1/3');
  await inspect(page, 'receipt-pay-th');
  // Ben takes the rest of the shared dishes while Ann's confirm screen is open.
  const { share } = await send(
    baseURL,
    'wallet/tickDishes',
    { requestId, ticks: [1, 0, 1, 1] },
    { token: ben },
  );
  await press(page, 'ยืนยันการโอน');
  await enterPin(page);
  await sees(page, 'โอนเงินสำเร็จ');
  await send(baseURL, 'wallet/payShare', { requestId, ...share, pinCode: PIN }, { token: ben });
  expect((await balances()).map((satang, index) => satang - before[index])).toEqual([
    96_681, -34_902, -61_779,
  ]);

  await page.goto(`/request?id=${requestId}`);
  await sees(page, 'ทุกจานมีเจ้าของ และชำระครบแล้ว');
  await inspect(page, 'receipt-settled-th');
});
