import {
  approveRequest,
  balanceOf,
  enterPin,
  inspect,
  logIn,
  logInByWire,
  openDesk,
  press,
  sees,
  send,
  skipWaits,
  submitDialog,
  test,
} from '@krapao/journey';
import { expect } from '@playwright/test';

test.use({
  permissions: ['geolocation'],
  geolocation: { latitude: 13.746, longitude: 100.5345, accuracy: 15 },
});

test('a store payment is disputed, answered, and refunded by two staff', async ({
  page,
  browser,
  baseURL,
  viewport,
}) => {
  const token = await logInByWire(baseURL, 'demo-merchant');
  const call = (path, input) => send(baseURL, path, input, { token });
  const { stores } = await call('posBackend/myStores', {});
  const { storeId } = stores.find(({ name }) => name === 'ครัวสมชาย');
  const { standingCode } = await call('posBackend/qrs', { storeId });
  const buyer = await logInByWire(baseURL, 'demo-corporate');
  const opening = await balanceOf(baseURL, buyer);
  // The demo's buyer has paid this store before, so only another code is warned of.
  const isFirst = async (toStoreCode) => {
    const outflow = { kind: 'payment', asset: 'baht', amount: 100, toStoreCode };
    return (await send(baseURL, 'care/preview', outflow, { token: buyer })).isFirstPayment;
  };
  expect([await isFirst(standingCode), await isFirst('another')]).toEqual([false, true]);

  await logIn(page, 'demo-corporate');
  await page.goto(`/scan_with_point?qr=${standingCode}`);
  await page.getByLabel('Amount (baht)').fill('200');
  await press(page, 'Pay with GCARD');

  await press(page, 'Pay ฿200.00');
  await enterPin(page);
  await page.getByRole('link', { name: 'Report a problem' }).click();

  await press(page, 'Dispute this payment');
  await page.getByLabel('What happened').fill('The food never came');
  await press(page, 'Report and hold');
  await enterPin(page);
  await sees(page, 'The store has until');
  await inspect(page, 'care-dispute');

  const owner = await (await browser.newContext({ baseURL, viewport })).newPage();
  await logIn(owner, 'demo-merchant', 'th');
  await owner.goto('/cases');
  await owner.getByRole('link', { name: /C\d{6}/ }).click();
  await sees(owner, 'The food never came');
  await inspect(owner, 'care-dispute-owner-th');
  await owner.getByRole('textbox').fill('ส่งอาหารแล้ว');
  await press(owner, 'ส่งข้อความ');
  await expect(owner.getByRole('textbox')).toHaveValue('');

  await skipWaits(owner);
  const desk = await openDesk(browser, baseURL, 'support');
  await desk.goto('/console/cases');
  await desk
    .getByRole('row', { name: /Dispute/ })
    .getByRole('link')
    .first()
    .click();
  await sees(desk, 'ส่งอาหารแล้ว');
  await inspect(desk, 'care-dispute-desk');
  await press(desk, 'Force the refund');
  await desk.getByRole('dialog').getByRole('textbox').fill('No proof of delivery');
  await submitDialog(desk);
  await approveRequest(await openDesk(browser, baseURL, 'finance'));
  expect(await balanceOf(baseURL, buyer)).toBe(opening);
  await page.reload();
  await sees(page, 'Upheld');
  await inspect(page, 'care-dispute-upheld');
});
