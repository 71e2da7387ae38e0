import { expect } from '@playwright/test';
import sharp from 'sharp';
import {
  approveRequest,
  confirmOtp,
  enterPin,
  inspect,
  logIn,
  openDesk,
  press,
  sees,
  skipWaits,
  submitDialog,
  test,
} from '@krapao/journey';

test('bank-card money and a new account wait, the sandbox skips the waits, and a chargeback leaves a debt', async ({
  page,
  browser,
  baseURL,
}) => {
  const finance = await openDesk(browser, baseURL, 'finance');
  await logIn(page, 'demo-corporate');

  await test.step('a top-up by bank card can only be spent', async () => {
    await page.goto('/deposit');
    await page.getByLabel('Amount', { exact: true }).fill('5000');
    await page.getByRole('radio', { name: /Bank card/ }).check();
    await press(page, 'Next');
    await sees(page, /must wait before a transfer/);
    await press(page, 'Confirm top-up');
    await page.getByRole('link', { name: 'Enter card details' }).click();
    await press(page, 'Pay ฿5,000.00');
    await sees(page, 'Payment completed');
    await page.goto('/gcard');
    await sees(page, '฿5,000.00 came from a bank card');
    await inspect(page, 'card-bank-card-money-en');
  });

  await test.step('finance approves an account from its picture', async () => {
    await page.goto('/add_bank_account');
    await page.getByLabel('Mobile number').fill('080-000-0005');
    await press(page, 'Save account');
    await enterPin(page);
    await confirmOtp(page, '0800000005');
    await sees(page, /^Add a picture that shows its holder/);
    await inspect(page, 'account-picture-en');
    const passbook = sharp({
      create: { width: 900, height: 600, channels: 3, background: 'teal' },
    });
    await page
      .locator('input[type=file]')
      .first()
      .setInputFiles({
        name: 'book.jpg',
        mimeType: 'image/jpeg',
        buffer: await passbook.jpeg().toBuffer(),
      });
    await sees(page, 'We have your picture');

    await finance.goto('/console/payout-accounts');
    await press(finance.getByRole('row', { name: /0005/ }), 'Review');
    await press(finance, 'Show the number and picture');
    await expect(finance.getByAltText('The picture that the member sent')).toBeVisible();
    await inspect(finance, 'console-account-review-en');
    await submitDialog(finance);
    await page.reload();
    await sees(page, /For your safety, you can withdraw to it from/);
    await inspect(page, 'account-waiting-en');
  });

  await test.step('with the waits skipped, it is withdrawn', async () => {
    await skipWaits(page);
    await page.goto('/payout');
    await page.getByLabel('Amount').fill('5000');
    await press(page, 'Next');
    await press(page, 'Confirm withdrawal');
    await enterPin(page);
    await sees(page, 'Withdrawal successful');
  });

  await test.step('two people record a chargeback', async () => {
    await finance.goto('/console/payments?search=9000000000005');
    await press(finance.getByRole('row', { name: /5,000.00/ }), 'Record a chargeback');
    await finance.getByLabel('2C2P’s case number and reason').fill('Case 7: a stolen card');
    await inspect(finance, 'console-chargeback-en');
    await submitDialog(finance);
    await approveRequest(await openDesk(browser, baseURL, 'admin2'));
    await page.goto('/gcard');
    await sees(page, /You owe ฿/);
    await inspect(page, 'card-debt-en');
    await finance.goto('/console/chargebacks');
    await sees(finance, 'Write off');
    await inspect(finance, 'console-chargebacks-en');
  });
});
