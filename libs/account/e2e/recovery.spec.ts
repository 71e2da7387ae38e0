import { expect } from '@playwright/test';

import {
  approveRequest,
  confirmOtp,
  enterPin,
  inspect,
  logIn,
  openDesk,
  press,
  recoverPin,
  sees,
  skipWaits,
  submitDialog,
  test,
} from '@krapao/journey';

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
    const support = await openDesk(browser, baseURL, 'support');
    await support.goto('/console/members/9000000000001');
    await press(support, 'Unlink LINE');
    await support.getByLabel('Reason').fill('A caller says that they lost it');
    await submitDialog(support);
    await approveRequest(await openDesk(browser, baseURL, 'admin'));

    await page.goto('/recovery');
    await sees(page, 'Support will unlink this LINE account');
    await inspect(page, 'recovery-waiting-en');
    await press(page, 'I object');
    await sees(page, /Stopped on your objection/);

    const officer = await openDesk(browser, baseURL, 'kyc');
    await officer.goto('/console/objections');
    await sees(officer, 'Unlink the LINE account');
    await inspect(officer, 'console-objections-en');
    await press(officer, 'Stop it');
    await officer.getByLabel('Reason').fill('The member showed their card');
    await submitDialog(officer);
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
