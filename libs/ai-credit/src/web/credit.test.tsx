// @vitest-environment jsdom
import { queryClient } from '@krapao/api-client';
import { openApp } from '@krapao/frame/testing';
import { bootWithPayments } from '@krapao/payments/testing';
import { paymentsDomain } from '@krapao/payments/web';
import { addStaff } from '@krapao/staff/testing';
import { openConsole } from '@krapao/staff/testing/console';
import { localeProblems } from '@krapao/testing';
import { button, sees } from '@krapao/testing/screen';
import { screen, waitFor, within } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import { aiCreditDomain } from '.';
import { aiCreditConsole } from '../console';
import staffEn from '../console/locales/en.json';
import staffTh from '../console/locales/th.json';
import { creditErrors, getCredit } from '../contract';
import { aiCreditModule } from '../server';
import en from './locales/en.json';
import th from './locales/th.json';

const server = await bootWithPayments({
  modules: (platform, payments) => [aiCreditModule(platform, payments)],
});
afterAll(() => server.stop());
const open = (route, as) =>
  openApp(route, { server, domains: [aiCreditDomain, paymentsDomain], as });

test('both languages have every key and every error', () => {
  expect(localeProblems({ th, en }, creditErrors.codes)).toEqual([]);
  expect(localeProblems({ th: staffTh, en: staffEn })).toEqual([]);
});

test('a pack leads to the chooser, and points convert with the PIN', async () => {
  const member = await server.addPayer({ points: 5_000 });
  const packs = await open('/add_credit', member);
  await packs.user.click(await button(/^100 credits/));
  await packs.user.click(await button('Choose how to pay'));
  await screen.findByRole('radio', { name: /PromptPay/ });
  expect(location.pathname).toBe('/credit_sof');

  const { user, enterPin } = await open('/ai/convert_point', member);
  const amount = await screen.findByLabelText('Credits to get');
  await user.type(amount, '51{Enter}');
  await sees('You don’t have enough BigPoint.');
  await user.clear(amount);
  await user.type(amount, '12.5{Enter}');
  await user.click(await button('Convert'));
  await enterPin(member.pin);
  await sees('12.50 AI credits');
  await waitFor(() => expect(queryClient.isFetching()).toBe(0));
  expect(screen.queryByText(/^You have/)).toBeNull();
  await sees('We have received your payment.');
  await server.runJobs();
  await sees('You have 12.50 credits.');
  expect((await member.balances()).points).toBe(3_750);
});

test('the welcome credit is claimed, shows in the history, and can be given up', async () => {
  const member = await server.addMember();
  await (
    await open('/ai/setting/bonus_ai_credit', member)
  ).user.dblClick(await button('Claim 20.00 credits'));
  await sees('You got 20.00 credits');
  expect(document.querySelector('[data-severity=warning]')).toBeNull();
  const { user, enterPin } = await open('/add_credit?closing=1', member);
  await sees('+20.00');
  await user.click(await button('Give up 20.00 credits'));
  await enterPin(member.pin);
  await expect
    .poll(async () => (await member.call(getCredit, {})).availableHundredths, { timeout: 15_000 })
    .toBe(0);

  await open(
    '/ai/setting/bonus_ai_credit',
    await server.addMember({ registeredAt: new Date('2024-06-15') }),
  );
  await sees(/registered from 16 June 2567/);
});

test('a member takes the trial, and adds a code that finance issued', async () => {
  const as = await addStaff(server, 'finance');
  const staff = (await openConsole('/pro-codes', { server, domains: [aiCreditConsole], as })).user;
  await staff.click(await button('Issue codes'));
  const dialog = within(await screen.findByRole('dialog'));
  await staff.type(dialog.getByLabelText('Name'), 'Book fair');
  await staff.type(dialog.getByLabelText('Number of codes'), '1{Enter}');
  const code = (await screen.findByText(/^\w{4}-\w{4}-\w{4}$/)).textContent;

  const member = await server.addMember();
  const { user } = await open('/ai/upgrade_krapao_pro', member);
  await user.dblClick(await button('Try Pro free for a month'));
  await sees(/You can buy another month from/);
  await user.click(screen.getByRole('link', { name: 'Redeem a Pro code' }));
  await user.type(await screen.findByLabelText('Code'), `${code}{Enter}`);
  await screen.findByRole('heading', { name: /You are on Pro until/ });
  expect((await member.call(getCredit, {})).proHundredths).toBe(40_000);
});
