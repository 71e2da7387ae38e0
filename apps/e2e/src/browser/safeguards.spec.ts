import { expect } from '@playwright/test';
import sharp from 'sharp';
import { DESKTOP, logInStaff } from '../support/console';
import { test } from '../support/fixtures';
import { confirmOtp, recoverPin } from '../support/join';
import { enterPin, inspect, logIn } from '../support/steps';

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const sees = (page, text) => expect(page.getByText(text).first()).toBeVisible();

async function staffPage(browser, baseURL, username) {
  const page = await (await browser.newContext({ ...DESKTOP, baseURL })).newPage();
  await logInStaff(page, username);
  return page;
}

async function submit(page) {
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

async function approve(page) {
  await page.goto('/console/approvals');
  await press(page, 'Approve');
  await inspect(page, 'console-approve-en');
  await submit(page);
}

async function skipWaits(page) {
  await page.goto('/sandbox/');
  await press(page, 'Skip the waits');
  await sees(page, 'have been moved on');
}

test('bank-card money and a new account wait, the sandbox skips the waits, and a chargeback leaves a debt', async ({
  page,
  browser,
  baseURL,
}) => {
  const finance = await staffPage(browser, baseURL, 'finance');
  await logIn(page, 'demo-corporate');

  await test.step('a top-up by bank card can only be spent', async () => {
    await page.goto('/deposit');
    await page.getByLabel('Amount', { exact: true }).fill('5000');
    await page.getByRole('radio', { name: /Bank card/ }).check();
    await press(page, 'Next');
    await sees(page, /must wait before it is transferred/);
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
    await submit(finance);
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
    await submit(finance);
    await approve(await staffPage(browser, baseURL, 'admin2'));
    await page.goto('/gcard');
    await sees(page, /You owe ฿/);
    await inspect(page, 'card-debt-en');
    await finance.goto('/console/chargebacks');
    await sees(finance, 'Write off');
    await inspect(finance, 'console-chargebacks-en');
  });
});

test('a member ends a cooling-off, objects to a recovery, and changes their own number', async ({
  page,
  browser,
  baseURL,
}) => {
  const owner = { mobile: '0800000001', gender: 'Female', birthDate: '1/2/1990' };
  await logIn(page, 'demo-verified');

  await test.step('a PIN reset limits the account until the password is shown', async () => {
    await page.goto('/other');
    await press(page, 'Log out');
    await page.waitForURL(/\/login/);
    await page.goto('/forget_password');
    await recoverPin(page, owner, '604827');
    await page.goto('/security');
    await sees(page, 'Your account is limited for now');
    await inspect(page, 'security-cooling-off-en');
    await page.getByLabel('Password', { exact: true }).fill('Krapao2567');
    await press(page, 'Confirm with my password');
    await sees(page, /^This ends on/);
    await skipWaits(page);
  });

  await test.step('an objection goes to an officer, who stops the recovery', async () => {
    const support = await staffPage(browser, baseURL, 'support');
    await support.goto('/console/members/9000000000001');
    await press(support, 'Unlink LINE');
    await support.getByLabel('Reason').fill('A caller says that they lost it');
    await submit(support);
    await approve(await staffPage(browser, baseURL, 'admin'));

    await page.goto('/recovery');
    await sees(page, 'Support will unlink this LINE account');
    await inspect(page, 'recovery-waiting-en');
    await press(page, 'I object');
    await sees(page, /Stopped on your objection/);

    const officer = await staffPage(browser, baseURL, 'kyc');
    await officer.goto('/console/objections');
    await sees(officer, 'Unlink the LINE account');
    await inspect(officer, 'console-objections-en');
    await press(officer, 'Stop it');
    await officer.getByLabel('Reason').fill('The member showed their card');
    await submit(officer);
    await page.reload();
    await sees(page, 'No change is waiting');
  });

  await test.step('their own number changes after the delay', async () => {
    await page.goto('/security');
    await page.getByRole('button', { name: /^Change mobile number/ }).click();
    await page.getByLabel('New mobile number').fill('089 999 0077');
    await page.getByLabel('Password', { exact: true }).fill('Krapao2567');
    await inspect(page, 'security-mobile-en');
    await press(page, 'Send a code');
    await confirmOtp(page, '0899990077');
    await sees(page, /^Your number will change to/);
    await inspect(page, 'security-waiting-en');
    await skipWaits(page);
    await page.goto('/security');
    await page.waitForURL(/\/login/);
    await enterPin(page, '604827');
    await sees(page, 'xxx-xxx-0077');
    const told = await (await page.request.get('/sandbox/api/line?to=demo-verified')).json();
    expect(JSON.stringify(told)).toContain('Your mobile number is now');
  });
});
