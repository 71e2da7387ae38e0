// @vitest-environment jsdom
import { refresh } from '@krapao/api-client';
import { openApp } from '@krapao/frame/testing';
import { updateMember } from '@krapao/member/server';
import { listApprovals } from '@krapao/staff/contract';
import { addStaff } from '@krapao/staff/testing';
import { openConsole } from '@krapao/staff/testing/console';
import { localeProblems } from '@krapao/testing';
import { button } from '@krapao/testing/screen';
import { screen, within } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import { pointsConsole } from '../console';
import staffEn from '../console/locales/en.json';
import staffTh from '../console/locales/th.json';
import { pointsErrors, pointsStaffErrors, transferPoints } from '../contract';
import { bootPoints } from '../testing/boot';
import { pointsDomain } from '.';
import en from './locales/en.json';
import th from './locales/th.json';

const server = await bootPoints();
afterAll(() => server.stop());
const open = (route, as) => openApp(route, { server, domains: [pointsDomain], as });
const sees = async (text) => expect((await screen.findAllByText(text))[0]).toBeVisible();

test('both languages have every key and every error', () => {
  expect(localeProblems({ th, en }, pointsErrors.codes)).toEqual([]);
  expect(localeProblems({ th: staffTh, en: staffEn }, pointsStaffErrors.codes)).toEqual([]);
});

test('an over-limit receiver blocks the transfer until they are verified', async () => {
  const sender = await server.addHolder({ points: 100_000 });
  const receiver = await server.addHolder({}, { tier: 'unverified' });
  const { user, enterPin } = await open('/point_transfer', sender);
  await user.click(await button('Next'));
  await sees('Enter the receiver’s member ID.');
  await user.type(screen.getByLabelText('Receiver’s member ID'), receiver.id);
  await sees('500.00');
  await user.type(screen.getByLabelText('Points'), '๖๐๐');
  await user.click(await button('Next'));
  await sees(/The receiver is over the daily limit. They can receive 500.00 more/);

  await server.db.transaction((tx) => updateMember(tx, receiver.id, { tier: 'verified' }));
  await user.click(await button('Next'));
  await user.click(await button('Send'));
  await enterPin(sender.pin);
  await sees('Points sent');
  expect(await receiver.points()).toEqual([60_000, 0]);
});

test('a member buys a bot, renews it automatically, and finds its entry by type', async () => {
  const member = await server.addHolder({ points: 5_000 });
  const { user, enterPin } = await open('/report_mybot', member);
  await user.click(await button('Buy a bot for 30.00 points'));
  await user.click(await button('Pay 30.00 points'));
  await enterPin(member.pin);
  await sees(/is ready. Share its link/);
  await user.click(await screen.findByRole('checkbox'));
  await expect
    .poll(() => server.db.query('select from points.bots where auto_renew'))
    .toHaveLength(1);

  const report = await open('/report_point', member);
  await sees('+50.00');
  await report.user.selectOptions(screen.getByLabelText('Type'), 'buy_bot');
  await report.user.click(await screen.findByRole('link', { name: /Buy a bot.*-30.00/ }));
  await button(/^Save/);
  await open('/report_point?type=bill_payment', member);
  await sees('Nothing matches these filters');
});

test('bonus reports show what a friend’s purchase earned, and what is on hold', async () => {
  const member = await server.addHolder();
  await open('/report_bonus_10', member);
  await sees('No friends yet');
  const friend = await server.addHolder(
    { card: 100_000 },
    { recommenderId: member.id, firstNameEn: 'Busy' },
  );
  await server.addHolder({}, { recommenderId: member.id, firstNameEn: 'Idle' });
  await server.sell(friend, 100_000, { source: 'card' });
  await server.runJobs();

  const { user } = await open('/report_bonus_10', member);
  const order = async () =>
    (await screen.findAllByRole('link')).map(({ textContent }) => textContent.slice(0, 4));
  expect(await order()).toEqual(['Busy', 'Idle']);
  await user.click(await button('Least bonus'));
  expect(await order()).toEqual(['Idle', 'Busy']);
  await open('/report_all_bonus', member);
  await sees(/5.00 on hold/);
  await sees('Spending token');
});

test('points that block deletion can be given up with the PIN', async () => {
  const member = await server.addHolder({ points: 1_234 });
  const { user, enterPin } = await open('/point_transfer?closing=1', member);
  await user.click(await button('Give up 12.34 points'));
  await enterPin(member.pin);
  await expect.poll(() => location.pathname, { timeout: 15_000 }).toBe('/delete_account');
  expect(await member.points()).toEqual([0, 0]);
});

test('finance gives a spare plan its terms, but none that make a loop', async () => {
  const as = await addStaff(server, 'finance');
  const { user } = await openConsole('/bonus-plans', { server, domains: [pointsConsole], as });
  await user.click(await button('Edit plan007'));
  const dialog = within(await screen.findByRole('dialog'));
  await user.selectOptions(dialog.getByLabelText('Paid on'), 'top_up');
  await user.type(dialog.getByLabelText('Rate (%)'), '.25%');
  await user.click(dialog.getByRole('button', { name: 'Ask for approval' }));
  await sees(/Members would gain by topping up and withdrawing/);
  await user.selectOptions(dialog.getByLabelText('Paid on'), 'service');
  await user.click(dialog.getByRole('button', { name: 'Ask for approval' }));
  await expect.poll(() => screen.queryByRole('dialog')).toBeNull();
  const [{ summary }] = (await as.call(listApprovals, {})).items;
  expect(summary.en).toMatch(/^plan007: .*off → .*0.25% of services to the buyer/);
});

test('a bot that cannot be afforded says so before the PIN', async () => {
  await open('/report_mybot', await server.addHolder({ points: 2999 }));
  await sees('Not enough points. You have 29.99.');
  expect(await button('Buy a bot for 30.00 points')).toBeDisabled();
});

test('an open form has the new day’s limits after midnight, with nothing touched', async () => {
  server.clock.set('2031-03-03T23:50:00+07:00');
  const sender = await server.addHolder({ points: 100_000 });
  const receiver = await server.addHolder({}, { tier: 'unverified' });
  await sender.call(transferPoints, {
    toMemberId: receiver.id,
    amountHundredths: 40_000,
    pinCode: sender.pin,
  });
  await open(`/point_transfer?to=${receiver.id}`, sender);
  await sees('100.00');
  await sees('49,600.00');

  // One read tells the app the time, and the alarm does the rest.
  server.clock.set('2031-03-03T23:59:58+07:00');
  await refresh('money');
  await sees('500.00');
  await sees('50,000.00');
  server.clock.set(new Date());
});
