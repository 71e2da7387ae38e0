import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import {
  chooseLanguage,
  DESKTOP,
  enterPin,
  inspect,
  LANGUAGES,
  logIn,
  logInStaff,
  openScreen,
  press,
  test,
} from '@krapao/journey';

test.use(DESKTOP);

const open = (page, name) => page.getByRole('link', { name, exact: true }).click();

async function confirm(page, name, reason) {
  await press(page, name);
  const dialog = page.getByRole('dialog');
  if (reason) await dialog.getByLabel('Reason').fill(reason);
  await press(dialog, name);
  await expect(dialog).toBeHidden();
}

test('staff run maintenance and lock a member, export the audit log and invite a colleague', async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  test.slow();
  const app = await context.newPage();
  await logIn(app, 'demo-verified');
  await page.goto('/console');
  await expect(page.getByLabel('Authenticator code')).toBeVisible();
  await inspect(page, 'console-login-en');
  await logInStaff(page, 'admin');

  await test.step('maintenance reaches an open app, and the console goes on', async () => {
    const picture = app.getByRole('heading', { name: 'We’re down for maintenance' });
    await openScreen(page, 'Settings');
    await confirm(page, 'Start maintenance');
    await expect(picture).toBeVisible();
    await confirm(page, 'End maintenance');
    await expect(picture).toBeHidden();
    await expect(app.getByText('Latest activity')).toBeVisible();
  });

  await test.step('a locked member is put out, and gets back in once unlocked', async () => {
    await openScreen(page, 'Members');
    await page.getByRole('searchbox', { name: 'Name, mobile' }).fill('080-000-0001');
    await press(page, 'Search');
    await expect(page.getByRole('row')).toHaveCount(2);
    await open(page, 'Mali Sample');
    await confirm(page, 'Lock', 'You reported a stolen phone');
    await app.reload();
    await app.waitForURL(/\/(login|lock_user)/);
    await confirm(page, 'Unlock', 'Showed her ID card at the counter');
    await app.goto('/login');
    await enterPin(app);
    await app.waitForURL('/home');
    await app.close();

    await press(page, 'Change mobile');
    await page.getByLabel('New mobile number').fill('089 999 0001');
    await page.getByLabel('Reason').fill('Showed her ID card at the counter');
    await inspect(page, 'console-dialog-en');
    await press(page, 'Ask for approval');
    await expect(page.getByRole('dialog')).toBeHidden();
  });

  await test.step('the audit log exports', async () => {
    await openScreen(page, 'Audit log');
    await expect(page.getByRole('cell', { name: 'Locked a member', exact: true })).toBeVisible();
    const download = page.waitForEvent('download');
    await press(page, 'Export CSV');
    expect(await readFile(await (await download).path(), 'utf8')).toMatch(/^\uFEFF"Time".*stolen/s);
  });

  await openScreen(page, 'Staff');
  await press(page, 'Add staff');
  await page.getByLabel('Full name').fill('New Colleague');
  await page.getByLabel('Username').fill('colleague');
  await page.getByRole('checkbox', { name: 'Support' }).check();
  await inspect(page, 'console-add-staff-en');
  await press(page, 'Create invitation');
  const link = await page.getByLabel('Link to send them').inputValue();
  const second = await (await browser.newContext({ ...DESKTOP, baseURL })).newPage();
  await logInStaff(second, 'admin2');
  await open(second, /^Approvals/);
  await press(second.getByRole('row', { name: /New Colleague/ }), 'Approve');
  await press(second.getByRole('dialog'), 'Approve');
  await expect(second.getByText(/[A-Z0-9]{4}-[A-Z0-9]{4}/)).toBeVisible();
  await inspect(second, 'console-approval-code-en');
  const [code] = /[A-Z0-9]{4}(-[A-Z0-9]{4})+/.exec(await second.getByRole('dialog').innerText());

  await page.goto(link);
  await page.getByLabel('Code from the approver').fill(code);
  await inspect(page, 'console-enrol-code-en');
  await press(page, 'Next');
  await expect(page.getByLabel('New password', { exact: true })).toBeVisible();
  for (const language of LANGUAGES) {
    await chooseLanguage(page, language);
    await inspect(page, `console-enrol-${language}`);
  }
});
