import { expect } from '@playwright/test';
import { chooseLanguage, CITIZEN, enterPin, inspect, logIn, register, test } from '@krapao/journey';

test('a member invites a friend, finds them by phone and sends points within their limit', async ({
  page,
  browser,
  demo,
}) => {
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await logIn(page, 'demo-verified');
  await page.goto('/community');
  await press('Send in LINE');
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await (await browser.newContext({ baseURL: demo.url })).newPage();
  await friend.goto(`/sandbox/login/${CITIZEN.lineUserId}`);
  await friend.waitForURL('/register_main');
  await chooseLanguage(friend, 'en');
  await friend.goto(link);
  await expect(friend.getByText('You were invited with the code')).toBeVisible();
  await register(friend, CITIZEN);

  await page.getByRole('link', { name: 'Find a friend' }).click();
  await page.getByLabel('Number', { exact: true }).fill('081-234-5678');
  await press('Search');
  await expect(page.getByRole('heading', { name: 'Malee J.' })).toBeVisible();
  await inspect(page, 'points-found');
  await page.getByRole('link', { name: 'Send points' }).click();
  await page.getByLabel('Points', { exact: true }).fill('500.01');
  await press('Next');
  await expect(page.getByText('The receiver is over the daily limit')).toBeVisible();
  await inspect(page, 'points-over-limit');

  await page.getByLabel('Points', { exact: true }).fill('120.50');
  await press('Next');
  await page.waitForURL('/point_transfer_confirm');
  await inspect(page, 'points-confirm');
  await press('Send');
  await enterPin(page);
  await expect(page.getByText('Transfer to friend')).toBeVisible();
  await inspect(page, 'points-receipt');

  await friend.goto('/home');
  await expect(friend.getByRole('link', { name: /BigPoint.*120\.50/ })).toBeVisible();
  await friend.context().close();
});
