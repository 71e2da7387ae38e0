import { expect } from '@playwright/test';
import { enterPin, inspect, logIn, test } from '@krapao/journey';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name });

/** From `/payout`. Gives the reference of the pending withdrawal. */
async function withdraw(page, amount) {
  await page.getByLabel('Amount').fill(amount);
  await inspect(page, 'payout-form');
  await button(page, 'Next').click();
  await expect(page.getByText('The money arrives within 1 hour.')).toBeVisible();
  await inspect(page, 'payout-confirm');
  await button(page, 'Confirm withdrawal').click();
  await enterPin(page);
  await expect(heading(page, 'Withdrawal pending')).toBeVisible();
  return new URL(page.url()).searchParams.get('id');
}

test('a member adds a PromptPay account and withdraws; a rejected payout returns amount and fee', async ({
  page,
}) => {
  await logIn(page, 'demo-corporate');
  await page.getByRole('link', { name: 'Withdraw', exact: true }).click();
  await page.getByRole('link', { name: 'Add an account' }).click();
  await page.getByRole('radio', { name: 'PromptPay by citizen ID' }).check();
  await page.getByLabel('Citizen ID number').fill('1-0000-00000-05-0');
  await button(page, 'Save account').click();
  await enterPin(page);
  await expect(page.getByRole('dialog', { name: 'Confirm with an OTP' })).toBeVisible();
  const [sms] = await (await page.request.get('/sandbox/api/sms?to=0800000005')).json();
  await page.locator('[autocomplete=one-time-code]').fill(/\d{6}/.exec(sms.text)[0]);
  await inspect(page, 'payout-otp');
  await page.keyboard.press('Enter');

  await expect(page.getByLabel('PromptPay •••• 0050')).toBeChecked();
  const available = page.getByText(/^฿[\d,]+\.\d\d$/).first();
  const satang = async () => Number((await available.innerText()).replace(/\D/g, ''));
  const before = await satang();
  await withdraw(page, '200');
  await expect(heading(page, 'Withdrawal successful')).toBeVisible({ timeout: 15_000 });
  await inspect(page, 'payout-paid');

  await page.request.post('/sandbox/payouts/mode', { data: { mode: 'wait' } });
  await page.goto('/payout');
  const reference = await withdraw(page, '100');
  await inspect(page, 'payout-pending');
  const sandbox = await page.context().newPage();
  await sandbox.goto('/sandbox/');
  await button(sandbox.locator('form', { hasText: reference }), 'Reject').click();
  await page.bringToFront();
  await expect(heading(page, 'Withdrawal failed')).toBeVisible({ timeout: 15_000 });
  await expect(page.getByText('all ฿112.00 is back on your card')).toBeVisible();
  await inspect(page, 'payout-rejected');

  await page.goto('/payout');
  expect(await satang()).toBe(before - 21_200);
});
