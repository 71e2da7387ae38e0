import { expect, type Browser, type Page } from '@playwright/test';
import { chooseLanguage, inspect, press } from './steps';

/** For `test.use`, or a new browser context. */
export const DESKTOP = { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false };

/** Logs one of the demo's staff in, in English. A code works once, so a test logs each in once. */
export async function logInStaff(page: Page, username: string): Promise<void> {
  await page.goto('/console/');
  await chooseLanguage(page, 'en');
  const logins = await page.request.get('/sandbox/api/staff');
  const all = (await logins.json()) as { username: string; password: string; code: string }[];
  const login = all.find((known) => known.username === username);
  if (!login) throw new Error(`The demo has no staff called ${username}.`);
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password', { exact: true }).fill(login.password);
  await page.getByLabel('Authenticator code').fill(login.code);
  await page.getByRole('button', { name: 'Log in' }).click();
  await expect(page.getByRole('navigation')).toBeVisible();
}

/** A member of staff at a desktop of their own, logged in. */
export async function openDesk(
  browser: Browser,
  baseURL: string | undefined,
  username: string,
): Promise<Page> {
  const page = await (await browser.newContext({ ...DESKTOP, baseURL })).newPage();
  await logInStaff(page, username);
  return page;
}

export async function submitDialog(page: Page): Promise<void> {
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Approves the one request that is waiting. */
export async function approveRequest(page: Page): Promise<void> {
  await page.goto('/console/approvals');
  await press(page, 'Approve');
  await inspect(page, 'console-approve-en');
  await press(page.getByRole('dialog'), 'Approve');
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** By the search box, since a long menu is folded. */
export async function openScreen(page: Page, name: string): Promise<void> {
  const search = page.getByRole('search');
  await search.getByRole('textbox').fill(name);
  await search
    .getByRole('link')
    .filter({ has: page.getByText(name, { exact: true }) })
    .click();
}
