import {
  approveRequest,
  inspect,
  logIn,
  logInByWire,
  openDesk,
  press,
  sees,
  send,
  sendOneBaht,
  submitDialog,
  test,
} from '@krapao/journey';
import { expect } from '@playwright/test';

const OFFER = [
  ['Title', 'กะเพราสด', 'Fresh basil'],
  ['Text', 'ถึงวันอาทิตย์นี้', 'Until Sunday.'],
  ['Button', 'ดูสินค้า', 'Have a look'],
];
const CHAT = '/sandbox/chat?userId=demo-verified';

async function ask(chat, text, answer) {
  await chat.getByLabel('Message', { exact: true }).fill(text);
  await press(chat, 'Send');
  await sees(chat, answer);
}

/** So that a message goes at whatever hour this runs. */
async function endQuietHours(url) {
  const logins = await (await fetch(`${url}/sandbox/api/staff`)).json();
  const login = logins.find(({ username }) => username === 'admin2');
  const { token } = await send(url, 'staff/login', login, {});
  await send(url, 'staff/changeSetting', { key: 'inbox.quietFrom', value: 24 }, { token });
  await send(url, 'staff/changeSetting', { key: 'inbox.quietUntil', value: 0 }, { token });
}

test('a member gets a receipt, asks the chat, hears from staff and opts out of an offer', async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  const token = await logInByWire(baseURL);
  await sendOneBaht(baseURL, { token });
  await logIn(page, 'demo-verified');
  await inspect(page, 'home-unread-en');
  await page.getByRole('link', { name: /^Inbox, \d+ unread/ }).click();
  await sees(page, /^New$/);
  await inspect(page, 'inbox-en');
  await press(page, 'LINE notifications');
  const saved = page.waitForResponse(/setPreferences/);
  await page.getByLabel(/^Tell my balance/).check();
  await saved;
  await inspect(page, 'inbox-settings-en');
  await page.goto('/home');
  await expect(page.getByRole('link', { name: 'Inbox', exact: true })).toBeVisible();

  const chat = await context.newPage();
  await chat.goto(CHAT);
  await expect(chat.getByRole('article').first()).toContainText('฿1.00');
  await inspect(chat, 'chat-receipt');
  await chat.getByRole('navigation').getByRole('button', { name: 'Balance' }).click();
  await sees(chat, 'Available balance');

  await ask(chat, 'แต้มเหลือเท่าไหร่', 'พอยต์ที่ใช้ได้');
  await ask(chat, 'last ordr', 'Your last order');
  await ask(chat, 'coupons?', /oupons to use/);
  await ask(chat, 'My parcel came wet and torn, what do I do now?', 'Shall we pass it');
  await press(chat, 'Send to staff');
  await sees(chat, 'Our staff have it');
  const [caseId] = /C\d{6}/.exec(await chat.getByText('Our staff have it').innerText());

  const desk = await openDesk(browser, baseURL, 'admin');
  await desk.goto(`/console/cases/${caseId}`);
  await sees(desk, 'My parcel came wet');
  await desk.getByLabel('To', { exact: true }).selectOption({ index: 1 });
  await desk.getByLabel('Message', { exact: true }).fill('We will send another.');
  await press(desk, 'Send');
  await sees(chat, 'We will send another.');

  await send(
    baseURL,
    'pubsubAccount/setConsent',
    { purpose: 'marketing', version: 1, given: true },
    { token },
  );
  await endQuietHours(baseURL);
  await desk.goto('/console/messages');
  await press(desk, 'Write a message');
  for (const [label, th, en] of OFFER) {
    await desk.getByLabel(`${label} (Thai)`).fill(th);
    await desk.getByLabel(`${label} (English)`).fill(en);
  }
  await expect(desk.getByRole('group', { name: 'Preview' })).toContainText('Fresh basil');
  await inspect(desk, 'console-compose-en');
  await submitDialog(desk);
  await press(desk, 'Send a test');
  await desk.getByLabel('Mobile number').fill('080-000-0001');
  await submitDialog(desk);
  await sees(chat, 'Test message');
  await press(desk, 'Schedule');
  await submitDialog(desk);
  await sees(desk, 'Waiting for a second person’s approval');
  await expect(desk.getByRole('button', { name: 'Schedule', exact: true })).toBeDisabled();
  await inspect(desk, 'console-message-waiting-en');
  const address = desk.url();
  await desk.goto('/console/messages');
  await expect(desk.getByRole('row', { name: /Fresh basil/ })).toContainText(
    'Waiting for approval',
  );
  await desk.goto(address);
  await approveRequest(await openDesk(browser, baseURL, 'marketing'));

  await expect(chat.getByRole('link', { name: 'Have a look' })).toHaveCount(2);
  const offer = chat.getByRole('article').last();
  await press(offer, 'Stop these messages');
  await sees(chat, 'no more offers');
  await chat.getByRole('link', { name: 'Have a look' }).last().click();
  await expect(chat).toHaveURL('/products');
  await desk.reload();
  await expect(desk.getByRole('main')).toContainText(/Sent to\s*2\s*Clicked\s*1\s*Opted out\s*1/);
  await inspect(desk, 'console-message-sent-en');
});
