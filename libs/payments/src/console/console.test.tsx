// @vitest-environment jsdom
import { addStaff } from '@krapao/staff/testing';
import { openConsole } from '@krapao/staff/testing/console';
import { localeProblems } from '@krapao/testing';
import { button, sees } from '@krapao/testing/screen';
import { screen } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import { paymentsConsole } from '.';
import { bootWithPayments } from '../testing';
import en from './locales/en.json';
import th from './locales/th.json';

const server = await bootWithPayments();
afterAll(() => server.stop());
const as = await addStaff(server, 'finance');

const open = (route) => openConsole(route, { server, domains: [paymentsConsole], as });

test('finance follows an exception to its payment, and sends a wrong amount back', async () => {
  const payer = await server.addPayer({ card: 0 });
  const { id, chargeReference } = await server.sell(payer, 5000, { source: 'promptpay' });
  await server.payOutside(payer, id, { satang: 4000, callback: 'never' });

  let { user } = await open('/reconciliation');
  await user.click(await button('Reconcile a day'));
  await user.click(await button('Confirm'));
  await sees(/It has started/);
  await server.runJobs();
  await open('/reconciliation');
  await sees('Missing from our books');

  ({ user } = await open(`/payments?search=${chargeReference}`));
  await user.click(await button('Ask provider'));
  await sees('The provider has received ฿40.00 in all.');

  ({ user } = await open('/refunds'));
  await user.click(await button('Refund'));
  await user.click(await screen.findByLabelText('To the member’s GCARD'));
  await user.click(await button('Confirm'));
  await screen.findByRole('cell', { name: 'Sent' });
  expect((await payer.balances()).card).toBe(4000);
});

test('both languages are complete', () => {
  expect(localeProblems({ th, en }, [])).toEqual([]);
});
