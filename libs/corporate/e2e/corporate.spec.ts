import { expect } from '@playwright/test';
import { DESKTOP, enterPin, inspect, logIn, logInStaff, sees, test } from '@krapao/journey';

const press = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' }).click();

/** Timed inside the page: on a busy machine, two clicks from outside can be a second apart. */
async function tapTwice(button) {
  await button.click({ trial: true });
  await button.evaluate(async (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const tap = () => document.elementFromPoint(x + width / 2, y + height / 2).click();
    await new Promise((resolve) => {
      setTimeout(resolve, 300);
      tap();
    });
    tap();
  });
}

async function editLicence(staff, edit) {
  await press(staff, 'Edit');
  await edit(staff.getByRole('dialog'));
  await press(staff, 'Save');
  await expect(staff.getByRole('dialog')).toBeHidden();
}

test('an admin funds the pool and invites a colleague, who joins only under a live licence and spends up to the cap', async ({
  page: admin,
  browser,
  demo,
}) => {
  test.slow();
  await logIn(admin, 'demo-corporate');
  await admin.goto('/ai/corporate?tab=pool');
  const pool = Number(await admin.getByText(/^\d+\.\d\d$/).innerText());
  await admin.getByLabel('Credits to add').fill('50');
  await sees(admin, '฿50.00');
  await inspect(admin, 'corporate-pool');
  await press(admin, 'Choose how to pay');
  await admin.getByRole('radio', { name: /GCARD/ }).check();
  await press(admin, /^Pay/);
  await enterPin(admin);
  await admin.getByRole('link', { name: 'Back to the pool' }).click();
  await sees(admin, (pool + 50).toFixed(2));

  await admin.goto('/ai/corporate?tab=people');
  await press(admin, 'Invite by mobile');
  await admin.getByLabel('Mobile number').fill('080-000-0003');
  await admin.getByLabel('Monthly cap').fill('2.1');
  await inspect(admin, 'corporate-invite');
  await press(admin, 'Send invitation');
  await sees(admin, '080-000-0003');
  await inspect(admin, 'corporate-people');

  const staff = await browser.newPage({ ...DESKTOP, baseURL: demo.url });
  const colleague = await browser.newPage({ baseURL: demo.url });
  await logInStaff(staff, 'finance');
  await staff.getByRole('button', { name: 'AI and corporates' }).click();
  await staff.getByRole('link', { name: 'Corporates', exact: true }).click();
  await editLicence(staff, (dialog) => dialog.getByLabel('Last day').fill('2024-01-31'));
  await inspect(staff, 'corporate-console');
  await logIn(colleague, 'demo-unverified');
  await colleague.goto('/ai/join_corporate');
  await sees(colleague, /The licence has expired/);
  await expect(colleague.getByRole('button', { name: 'Join', exact: true })).toBeHidden();

  await editLicence(staff, async (dialog) => {
    await dialog.getByLabel('Last day').fill('2099-01-31');
    await dialog.getByRole('checkbox').check();
  });
  await colleague.reload();
  await sees(colleague, /The licence is suspended/);

  await editLicence(staff, (dialog) => dialog.getByRole('checkbox').uncheck());
  await colleague.reload();
  await inspect(colleague, 'corporate-offer');
  await press(colleague, 'Join');
  await colleague.getByRole('link', { name: 'See my allowance' }).click();
  await sees(colleague, 'Used 0.00 of 2.10');
  await inspect(colleague, 'corporate-me');

  // The second half of a double tap lands where Check out has appeared by then.
  await colleague.context().grantPermissions(['geolocation']);
  await colleague.context().setGeolocation({ latitude: 13.75, longitude: 100.5 });
  await colleague.goto('/checkin_checkout');
  await tapTwice(colleague.getByRole('button', { name: 'Check in' }));
  await sees(colleague, /^Checked in since/);
  await colleague.reload();
  await sees(colleague, /^Checked in since/);

  await colleague.goto('/ai/gemini_chat');
  for (const [index, message] of ['One', 'Two'].entries()) {
    await colleague.getByLabel('Your message').fill(message);
    await press(colleague, 'Send · up to 1.99 credits');
    await expect(colleague.getByText('Cost 0.10 credits')).toHaveCount(index + 1);
  }
  await colleague.getByLabel('Your message').fill('Three');
  await press(colleague, 'Send · up to 1.99 credits');
  await expect(colleague.getByRole('alert')).toContainText(/1\.99.*1\.90/);
  await inspect(colleague, 'corporate-capped-chat');
  await colleague.goto('/ai/corporate');
  await sees(colleague, 'Used 0.20 of 2.10');
  await inspect(colleague, 'corporate-capped');
  await admin.goto('/ai/corporate?tab=pool');
  await sees(admin, (pool + 50 - 0.2).toFixed(2));
  await Promise.all([staff.close(), colleague.close()]);
});
