import { expect } from '@playwright/test';
import {
  chooseLanguage,
  CITIZEN,
  confirmOtp,
  enterPin,
  FOREIGNER,
  inspect,
  LANGUAGES,
  logIn,
  logInByWire,
  send,
  PASSWORD,
  recoverPin,
  register,
  requestOtp,
  test,
} from '@krapao/journey';

// The password is never stored, and a finished reset starts afresh.
const RESUMES_AT = { 'citizen-pin': 3, 'forgot-done': 1 };

const inspector = (page, flow) => async (name) => {
  // A toast would cover the language switch.
  for (const close of await page.locator('[data-severity] button').all())
    await close.dispatchEvent('click');
  for (const language of LANGUAGES) {
    await chooseLanguage(page, language);
    await inspect(page, `${flow}-${name}-${language}`, {
      resumesAt: RESUMES_AT[`${flow}-${name}`],
    });
  }
};

async function become(page, lineUserId, landing) {
  await page.evaluate(() => localStorage.clear());
  await page.goto(`/sandbox/login/${lineUserId}`);
  await page.waitForURL(landing);
  await chooseLanguage(page, 'en');
}

// One test, so that the minute between a number's two OTPs is spent on the rest.
test('newcomers join, one logs out, recovers the PIN and leaves, and another changes LINE account', async ({
  page,
  demo,
}) => {
  test.setTimeout(400_000);
  await logIn(page, 'demo-verified');
  const token = await logInByWire(demo.url);
  const { promotionCode } = await send(demo.url, 'linepx/member/profile', {}, { token });

  await become(page, CITIZEN.lineUserId, '/register_main');
  await page.goto(`/?promo=${promotionCode}&next=%2Fchange_password`);
  await expect(page.getByText(`You were invited with the code ${promotionCode}`)).toBeVisible();
  await page.goto('/register_main');
  await register(page, CITIZEN, inspector(page, 'citizen'));
  await expect(page).toHaveURL('/change_password');

  await become(page, FOREIGNER.lineUserId, '/register_main');
  await register(page, FOREIGNER, async (name) => {
    if (name === 'details') await inspector(page, 'foreigner')(name);
  });
  await expect(page.getByText(/Sukarno/)).toBeVisible();

  await become(page, CITIZEN.lineUserId, '/login');
  await enterPin(page, CITIZEN.pin);
  await page.getByRole('link', { name: 'More', exact: true }).click();
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Log out' }).click();
  await page.waitForURL('/login*');
  for (let tried = 0; tried < 5; tried++) await enterPin(page, '111112');
  await expect(page.getByRole('timer')).toBeVisible();
  await inspector(page, 'standing')('locked-out');
  await page.getByRole('link', { name: 'Set a new PIN' }).click();
  await recoverPin(page, CITIZEN, '604827', inspector(page, 'forgot'));
  await expect(page.getByText(/Malee/)).toBeVisible();

  await page.goto('/other');
  await page.getByRole('radio', { name: 'ไทย' }).click();
  await page.getByRole('link', { name: 'ลบบัญชี' }).click();
  await page.getByRole('textbox').fill('DELETE');
  await page.getByRole('button', { name: 'ลบบัญชีของฉัน' }).click();
  await enterPin(page, '604827');
  await page.waitForURL('/register_main');

  await become(page, 'Unewphone', '/register_main');
  await page.getByRole('link', { name: 'I’m already a member' }).click();
  await page.getByLabel('Mobile number').fill(FOREIGNER.mobile);
  await requestOtp(page);
  await confirmOtp(page, FOREIGNER.mobile);
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await inspector(page, 'move')('password');
  await page.getByRole('button', { name: 'Move to this LINE account' }).click();
  await expect(page.getByText('Hello, Sukarno')).toBeVisible();

  // Without these answers the app makes each read alone, where it is easy to edit.
  await page.route('**/request/reads', (route) =>
    route.fulfill({ json: { status_code: '200', message: '', data: { answers: [] } } }),
  );
  await page.route('**/member/getMemberByUserId', async (route) => {
    const json = await (await route.fetch()).json();
    json.data.firstName = { th: 'ก'.repeat(200), en: 'W'.repeat(200) };
    await route.fulfill({ json });
  });
  await page.reload();
  await expect(page.getByText(/^Hello, WWW/)).toBeVisible();
  await inspect(page, 'login-long-name');

  // Only staff can close an account, so the server's answer is edited on its way.
  await page.route('**/authentication/standing', async (route) => {
    const json = await (await route.fetch()).json();
    Object.assign(json.data.member, { state: 'terminated', reason: 'Closed at your request' });
    await route.fulfill({ json });
  });
  await page.reload();
  await expect(page.getByText('Closed at your request')).toBeVisible();
  await inspector(page, 'standing')('terminated');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
