import {
  balanceOf,
  CARDS,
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

test('a dinner is split three ways, and settles to the satang', async ({
  page,
  context,
  baseURL,
}) => {
  const accounts = ['demo-verified', 'demo-merchant', 'demo-corporate'];
  const [host, ann, ben] = await Promise.all(
    accounts.map((userId) => logInByWire(baseURL, userId)),
  );
  const dinner = { toCardNo: CARDS.merchant, amountSatang: 100_000, pinCode: PIN };
  const { transactionId } = await send(baseURL, 'wallet/transfer', dinner, { token: host });
  const balances = () => Promise.all([host, ann, ben].map((token) => balanceOf(baseURL, token)));
  const before = await balances();

  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await logIn(page, 'demo-verified');
  await page.goto(`/card_history_detail?id=${transactionId}`);
  await page.getByRole('link', { name: 'Split this with friends' }).click();
  await page.getByLabel('What it is for').fill('Dinner');
  await page.getByLabel('Who pays').selectOption('weights');
  await press(page, 'Add a friend');
  await page.getByLabel('Friend 1', { exact: true }).fill('Ann');
  await page.getByLabel('Shares 1').fill('๒');
  await press(page, 'Create request');
  await sees(page, 'Enter a whole number');
  await page.getByLabel('Shares 2').fill('1');
  await sees(page, '฿500.00');
  await inspect(page, 'request-weights-en');
  await press(page, 'Remove friend 1');
  await expect(page.getByLabel('Shares 1')).toHaveValue('1');
  await expect(page.getByText('฿500.00')).toHaveCount(2);
  await page.getByLabel('Who pays').selectOption('equally');
  await page.getByLabel('People, you included').fill('3');
  await sees(page, '฿333.34');
  await press(page, 'Create request');
  await press(page, 'Send to a chat');
  await inspect(page, 'request-own-en');
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect(shared).toContain('asks each for ฿333.33');
  const link = shared.split('\n').at(-1);
  const requestId = new URL(page.url()).searchParams.get('id');

  await page.goto('/sandbox/login/demo-new');
  await page.waitForURL(/register_main/);
  await page.goto(link);
  await sees(page, /invited with the code|ได้รับคำเชิญด้วยรหัส/);

  await logIn(page, 'demo-merchant', 'th');
  await page.goto(link);
  await page.getByRole('button', { name: 'จ่าย ส่วนที่ 1' }).waitFor();
  await inspect(page, 'request-asked-th');
  await press(page, 'จ่าย ส่วนที่ 1');
  await inspect(page, 'request-pay-th');
  await press(page, 'ยืนยันการโอน');
  await enterPin(page);
  await sees(page, 'โอนเงินสำเร็จ');
  await send(baseURL, 'wallet/payShare', { requestId, position: 2, pinCode: PIN }, { token: ben });
  expect((await balances()).map((satang, index) => satang - before[index])).toEqual([
    66_666, -33_333, -33_333,
  ]);

  await logIn(page, 'demo-verified');
  await page.goto('/request');
  await page.getByRole('link', { name: /Dinner.*฿666.66 of ฿666.66/ }).click();
  await sees(page, 'Every share has been paid.');
  await sees(page, 'Paid by Somchai S.');
  await inspect(page, 'request-settled-en');

  await page.goto('/gcard?show=receive');
  await page.getByLabel(/^Put an amount/).fill('125.50');
  await page.getByLabel(/^Let people pay me/).check();
  await inspect(page, 'receive-amount-en');
  const byMobile = { toCardNo: '080-000-0001', amountSatang: 100 };
  const quote = await send(baseURL, 'wallet/transferQuote', byMobile, { token: ann });
  expect(quote.receiver.cardNo).toBe(CARDS.verified);
  await page.goto(`/transfer?to=${CARDS.merchant}&satang=12550`);
  await expect(page.getByLabel('Amount')).toHaveValue('125.50');
});
