import {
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

const storeId = 'de300000-0000-4000-8000-000000000001';
const position = { latitude: 13.7456, longitude: 100.5341, accuracyMetres: 5 };
const figure = (within, label) =>
  within.locator('dt', { hasText: new RegExp(`^${label}$`) }).locator('+ dd');
const sheetOf = (page) => page.getByRole('dialog').last();

test('an owner and two cashiers run a day whose shifts, statement and sweep agree', async ({
  page: owner,
  demo,
  browser,
}) => {
  const asking = async (userId) => {
    const token = await logInByWire(demo.url, userId);
    return (path, input = {}) => send(demo.url, path, input, { token });
  };
  const buyer = await asking('demo-verified');
  const boss = await asking('demo-merchant');
  const onCard = async () => (await boss('wallet/card')).availableSatang;
  const before = await onCard();

  await logIn(owner, 'demo-merchant');
  await owner.goto(`/report_mypos_detail?id=${storeId}&tab=money`);
  await press(owner, 'Use a store balance');
  await inspect(owner, 'business-1-switch');
  await press(owner, 'Save');
  await enterPin(owner);
  await sees(owner, 'Since the last sweep');
  await press(owner, 'Staff');
  for (const [mobile, role] of [
    ['080-000-0003', 'Cashier'],
    ['0800000005', 'Manager'],
  ]) {
    await press(owner, 'Invite');
    await owner.getByLabel('Member’s mobile').fill(mobile);
    await owner.getByLabel('Role').selectOption({ label: role });
    await press(owner, 'Send the invitation');
    await enterPin(owner);
    await sees(owner, `${role} · Invited`);
  }

  async function startWork(userId) {
    const page = await browser.newPage({ baseURL: demo.url, viewport: owner.viewportSize() });
    await logIn(page, userId);
    await page.goto('/cashier');
    await press(page, 'Accept');
    await press(page, 'Open a shift');
    return page;
  }
  async function sell(page, baht) {
    await press(page, 'Charge an amount');
    await page.getByLabel('Amount (baht)').fill(baht);
    await press(page, 'Show QR');
    await expect(page.getByRole('img', { name: 'Fixed-amount QR' })).toBeVisible();
    const { code, amountSatang } = (await boss('posBackend/qrs', { storeId })).bills.find(
      ({ paid }) => !paid,
    );
    await buyer('posBackend/pay', {
      code,
      amountSatang,
      position,
      choice: { source: 'card' },
      pinCode: PIN,
    });
    await sheetOf(page).getByRole('status').waitFor();
    await press(page, 'Close');
    await sees(page, `Received ฿${baht}`);
  }
  async function closeShift(page, net) {
    await press(page, 'Close the shift');
    await press(page, 'Confirm');
    await sees(page, 'Shift closed');
    // The counter's own figures stay until it has read that the shift is over.
    await expect(figure(page, 'Net in baht')).toHaveText([net]);
  }

  const cashier = await startWork('demo-unverified');
  await sell(cashier, '250.50');
  await press(cashier, 'Give points');
  await cashier.getByLabel('Customer’s mobile').fill('099 111 0001');
  await cashier.getByLabel('Amount (baht)').fill('300');
  await cashier.getByLabel('Receipt number').fill('A-17');
  await inspect(cashier, 'business-2-award');
  await press(cashier, 'Give the points');
  await expect(cashier.getByRole('img', { name: 'Claim QR' })).toBeVisible();
  await inspect(cashier, 'business-3-claim-qr');
  await press(cashier, 'Done');
  await inspect(cashier, 'business-4-counter');
  // Whoever picks the phone up is led back to the counter.
  await cashier.goto('/card_history');
  await cashier.waitForURL('/cashier');
  await closeShift(cashier, '฿241.73');
  await press(cashier, 'Leave the counter');
  await enterPin(cashier);
  await cashier.waitForURL('/home');
  await cashier.close();

  const manager = await startWork('demo-corporate');
  await sell(manager, '99.99');
  await manager.getByRole('button', { name: /\+฿250\.50/ }).click();
  await sheetOf(manager).getByRole('textbox').fill('50');
  await press(sheetOf(manager), 'Refund');
  await press(manager, 'Refund ฿50.00');
  await enterPin(manager);
  await closeShift(manager, '฿48.24');
  await inspect(manager, 'business-5-shift-closed');
  await manager.close();

  await owner.reload();
  await sees(owner, '฿241.73');
  await sees(owner, '฿48.24');
  await inspect(owner, 'business-6-staff');
  await press(owner, 'Money');
  await sees(owner, '฿289.97');
  await inspect(owner, 'business-7-money');
  await press(owner, 'Sweep now');
  await press(owner, 'Confirm');
  await enterPin(owner);
  await owner.getByRole('button', { name: /My card.*฿289\.97/ }).click();
  const statement = sheetOf(owner);
  // A run may cross midnight, and so have two days.
  const total = async (label) =>
    (await figure(statement, label).allInnerTexts()).reduce(
      (sum, text) => sum + Number(text.replace(/\D/g, '')),
      0,
    );
  await expect(figure(statement, 'Closing balance')).toHaveText('฿0.00');
  expect([await total('Sales'), await total('Refunds'), await total('Fees')]).toEqual([
    35_049, 5000, 1052,
  ]);
  await expect(figure(statement, 'Swept')).toContainText('289.97');
  await inspect(owner, 'business-8-statement');
  expect(await onCard()).toBe(before + 28_997);
});

test('the sandbox’s till charges by the API, one tap pays it, and a tap from afar is refused', async ({
  page,
  context,
}) => {
  await logIn(page, 'demo-verified');
  await page.goto('/sandbox/');
  await page.getByRole('link', { name: 'Pay from 5 km away' }).click();
  await press(page, 'Pay with GCARD');
  await sees(page, /200 m/);

  await page.goto('/sandbox/till');
  await press(page, 'Send the store’s webhooks here');
  await press(page, 'Charge');
  const opened = context.waitForEvent('page');
  await page.getByRole('link', { name: 'Pay as demo-verified' }).click();
  const phone = await opened;
  await press(phone, 'Pay with GCARD');
  await press(phone, 'Pay ฿120.00');
  await enterPin(phone);
  await phone.waitForURL(/\?id=/);

  await page.goto('/sandbox/till');
  await press(page, 'Refund');
  await expect(async () => {
    await page.goto('/sandbox/till');
    expect(await page.locator('main').innerText()).toMatch(
      /charge\.refunded · Table 4\s+charge\.paid · Table 4/,
    );
  }).toPass();
  await inspect(page, 'business-9-till');
});
