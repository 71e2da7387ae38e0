// @vitest-environment jsdom
import { openApp } from '@krapao/frame/testing';
import { paymentsDomain } from '@krapao/payments/web';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { openConsole } from '@krapao/staff/testing/console';
import { localeProblems } from '@krapao/testing';
import { button, sees } from '@krapao/testing/screen';
import { screen, within } from '@testing-library/react';
import { anyId } from 'promptparse/generate';
import { afterAll, expect, test } from 'vitest';
import { billsDomain } from '.';
import { billsConsole } from '../console';
import staffEn from '../console/locales/en.json';
import staffTh from '../console/locales/th.json';
import { billsErrors, listSavedBills } from '../contract';
import { billsConsoleErrors } from '../contract/staff';
import { bootBills } from '../testing';
import en from './locales/en.json';
import th from './locales/th.json';

const server = await bootBills();
afterAll(() => server.stop());
const open = (route, as) => openApp(route, { server, domains: [billsDomain, paymentsDomain], as });

test('both languages have every key and every error', () => {
  expect(localeProblems({ th, en }, billsErrors.codes)).toEqual([]);
  expect(localeProblems({ th: staffTh, en: staffEn }, billsConsoleErrors.codes)).toEqual([]);
});

test('a recent number brings its network, only its amounts show, and a failure is explained', async () => {
  const { payer } = await server.holdTopUp('0861112222');
  await server.runJobs();
  await server.wePay('mode', { mode: 'fail', ref1: '0861112222' });
  const { user, enterPin } = await open('/mobile_top_up', payer);
  await user.click(await button('086-111-2222'));
  expect(screen.getByRole('radio', { name: 'AIS' })).toBeChecked();
  await user.selectOptions(screen.getByLabelText('Amount'), '฿70');
  expect(screen.queryByText('Choose this number’s network')).toBeNull();

  await user.click(screen.getByRole('radio', { name: 'dtac' }));
  expect(screen.queryByRole('option', { name: '฿70' })).toBeNull();
  await user.click(await button('Next'));
  expect(await screen.findAllByText('Choose an amount')).toHaveLength(2);
  await user.click(await button('฿50'));
  await user.click(await screen.findByRole('radio', { name: /GCARD/ }));
  await user.click(await button('Next'));
  await user.click(await button('Confirm top-up'));
  await enterPin(payer.pin);
  await sees('Topping up');
  await server.runJobs();
  await sees(/It was declined.*back with you/);
  expect((await payer.balances()).card).toBe(90_000);
});

test('a typed bill is checked, paid and saved, and warns when it is opened to be paid again', async () => {
  const payer = await server.addPayer({ card: 100_000 });
  const { user, enterPin } = await open('/bills', payer);
  await user.click(await screen.findByRole('link', { name: /Provincial Electricity/ }));
  await user.type(await screen.findByLabelText('Customer number'), '0200 1234 567');
  await user.type(screen.getByLabelText('Amount'), '5');
  await user.click(await button('Next'));
  await sees('Enter the 12 digits as printed on the bill');
  await sees('We can pay this biller from ฿10.00 to ฿30,000.00.');
  await user.type(screen.getByLabelText('Customer number'), '8');
  await user.type(screen.getByLabelText('Amount'), '0');
  await user.click(await screen.findByRole('radio', { name: /GCARD/ }));
  await user.click(await button('Next'));
  await user.click(await button('Pay this bill'));
  await enterPin(payer.pin);
  await sees('Paying the bill');

  await user.click(await button('Save this bill'));
  await user.type(await screen.findByLabelText('Name'), 'Home');
  await user.selectOptions(screen.getByLabelText('Monthly reminder'), '5');
  await user.click(await button('Save'));
  await button('Edit saved bill');
  const [{ savedId, remindDay }] = await payer.call(listSavedBills, {});
  expect(remindDay).toBe(5);

  const { user: again } = await open(`/bills?saved=${savedId}`, payer);
  expect(await screen.findByLabelText('Customer number')).toHaveValue('020012345678');
  await again.type(screen.getByLabelText('Amount'), '50');
  await again.click(await screen.findByRole('radio', { name: /GCARD/ }));
  await again.click(await button('Next'));
  await button('Pay it again');
  await sees(/may already be paid: there was a payment of ฿50.00/);
});

test('a personal QR and a biller that we do not serve are told so', async () => {
  const payer = await server.addPayer();
  await open(`/bills?code=${anyId({ type: 'MSISDN', target: '0812345678' })}`, payer);
  await sees(/PromptPay QR, not a bill/);
  await open(`/bills?code=${encodeURIComponent('|010555500000000\r1\r\r100')}`, payer);
  await sees('We don’t take this biller’s bills yet.');
});

test('finance sets a fee, and ends a stuck order', async () => {
  await server.wePay('mode', { mode: 'fail-unheard', ref1: '0863334444' });
  const { state } = await server.holdTopUp('0863334444');
  await server.runJobs();
  await server.sweepAfter(31);
  const as = await addStaff(server, 'finance');
  const approver = await addStaff(server, 'finance');
  const submit = (user) => user.click(screen.getByRole('dialog').querySelector('[type=submit]'));

  let { user } = await openConsole('/bill-orders?search=086-333-4444', {
    server,
    domains: [billsConsole],
    as,
  });
  await user.click(await button('End it'));
  await user.click(await screen.findByLabelText('Failed: release the hold'));
  await user.type(screen.getByLabelText(/^Reason/), 'Failed in the portal');
  await submit(user);
  await expect.poll(() => screen.queryByRole('dialog'), { timeout: 30_000 }).toBeNull();
  await approveLatest(approver);
  expect(await state()).toEqual(['fail', 100_000]);

  ({ user } = await openConsole('/billers', { server, domains: [billsConsole], as }));
  await user.click(
    within(await screen.findByRole('row', { name: /^AIS Top-up/ })).getByRole('button'),
  );
  await user.type(await screen.findByLabelText('Our fee'), '฿2');
  await submit(user);
  await expect.poll(() => screen.queryByRole('dialog'), { timeout: 30_000 }).toBeNull();
  await approveLatest(approver);
  expect(await (await server.holdTopUp()).state()).toEqual(['pending', 89_800]);
});
