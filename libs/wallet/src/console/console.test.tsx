// @vitest-environment jsdom
import { setAccountStatus } from '@krapao/ledger';
import { approveCall, listApprovals, listAudit } from '@krapao/staff/contract';
import { addStaff } from '@krapao/staff/testing';
import { openConsole } from '@krapao/staff/testing/console';
import { localeProblems } from '@krapao/testing';
import { button, sees } from '@krapao/testing/screen';
import { screen, waitFor, within } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import { walletConsole } from '.';
import { ACCOUNT_PICTURE, listPayoutAccounts, requestLinkOtp, withdraw } from '../contract';
import { requestFinalPayout, reviewAccount, walletConsoleErrors } from '../contract/staff';
import { holderOfCard } from '../server';
import { bootWallet } from '../testing';
import en from './locales/en.json';
import th from './locales/th.json';

const server = await bootWallet();
afterAll(() => server.stop());
const finance = await addStaff(server, 'finance');
const second = await addStaff(server, 'finance');

const open = (route) => openConsole(route, { server, domains: [walletConsole], as: finance });

async function askForApproval(user) {
  await user.type(screen.getByLabelText('Reason'), 'Ticket 7');
  await user.click(await button('Ask for approval'));
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
}

async function approve(by = second) {
  const [request] = (await by.call(listApprovals, { status: 'pending' })).items;
  await by.call(approveCall(request), { approvalId: request.id });
}

test('an account is rejected with a reason, and only what was shown can be approved', async () => {
  const holder = await server.addHolder();
  const accountId = await server.enterAccount(holder, { firstName: 'Someone' });
  const { user } = await open('/payout-accounts');
  await user.click(await button('Review'));
  await user.click(await button(/Show the number/));
  await sees(holder.mobile);
  await user.click(screen.getByLabelText('Reject'));
  await user.type(screen.getByLabelText('Reason'), 'Not your name');
  await user.click(await button('Reject'));
  await sees('No accounts have this status.');
  expect(await holder.call(listPayoutAccounts, {})).toMatchObject([
    { status: 'reject', reason: 'Not your name' },
  ]);
  expect(JSON.stringify(await (await addStaff(server, 'admin')).call(listAudit, {}))).toContain(
    'wallet.view-account',
  );

  const { id: pictureId } = await server.upload(holder, ACCOUNT_PICTURE);
  await server.enterAccount(holder, { accountId, pictureId });
  expect(await holder.call(listPayoutAccounts, {})).toMatchObject([
    { status: 'pending', reason: null },
  ]);
  await expect(finance.call(reviewAccount, { accountId, revision: 1 })).rejects.toMatchObject({
    code: 'changed_meanwhile',
  });
  await finance.call(reviewAccount, { accountId, revision: 2 });
  expect(await holder.call(listPayoutAccounts, {})).toMatchObject([
    { status: 'approve', isMain: true },
  ]);
});

test('finance’s search finds a holder by their card number', async () => {
  const holder = await server.addHolder();
  expect(await holderOfCard(server.db, holder.cardNo)).toBe(holder.id);
  expect(await holderOfCard(server.db, holder.id)).toBeUndefined();
});

test('a terminated member’s frozen balance is paid out, free, and no active member’s', async () => {
  const holder = await server.addHolder(4321);
  const order = {
    memberId: holder.id,
    type: 'mobile',
    number: holder.mobile,
    prefix: 'mr',
    firstName: 'A',
    lastName: 'B',
    reason: 'x',
  };
  await expect(finance.call(requestFinalPayout, order)).rejects.toMatchObject({
    code: 'changed_meanwhile',
  });
  await server.db.transaction((tx) => setAccountStatus(tx, holder.accountId, 'frozen'));
  await server.db.query(`update member.members set status = 'terminated' where id = $1`, [
    holder.id,
  ]);

  const { user } = await open('/final-payouts');
  await user.click(await button('Pay out'));
  await user.selectOptions(screen.getByLabelText('Account'), 'SCB');
  await user.type(screen.getByLabelText('Number'), '123-4-56789-0');
  await user.type(screen.getByLabelText('Holder’s first name'), 'Test');
  await user.type(screen.getByLabelText('Last name'), 'Member');
  await askForApproval(user);
  await approve();
  await server.runJobs();
  server.clock.advance(3000);
  await server.runJobs({ retries: true });
  await open(`/payouts?search=${holder.id}`);
  expect(await screen.findByRole('row', { name: /43.21 Paid \(8100\) Paid/ })).toBeVisible();
  expect(await holder.balance()).toBe(0);
});

test('a stuck payout is given back, once a second person approves', async () => {
  const holder = await server.addHolder(11_200);
  await holder.call(withdraw, {
    accountId: await server.addAccount(holder),
    amountSatang: 10_000,
    pinCode: holder.pin,
  });
  await server.db.query(`update wallet.payouts set stuck_at = created_at where status = 'pending'`);
  const { user } = await open('/payouts?status=stuck');
  await user.click(await button('Resolve'));
  await user.click(screen.getByLabelText(/It failed/));
  await askForApproval(user);
  await approve();
  await server.runJobs();
  expect(await holder.balance()).toBe(11_200);
  expect(await server.db.query(`select sends from wallet.payouts where status = 'fail'`)).toEqual([
    { sends: 0 },
  ]);
});

test('a batch is issued with its codes, and a cancelled one links nothing', async () => {
  const { user } = await open('/card-batches');
  await user.click(await button('Issue a batch'));
  await user.type(screen.getByLabelText('Label'), 'Fair');
  await user.type(screen.getByLabelText('Cards'), '3{Enter}');
  await user.click(await button('Show codes'));
  const numbers = await screen.findAllByText(/^97641\d{11}$/);
  expect(numbers).toHaveLength(3);
  const card = {
    cardNo: numbers[0].textContent,
    activationCode: numbers[0].nextSibling.textContent,
  };
  await user.click(await button('Cancel batch'));
  await user.click(
    within(screen.getByRole('dialog')).getByRole('button', { name: 'Cancel batch' }),
  );
  await sees('Cancelled');
  await expect((await server.addHolder()).call(requestLinkOtp, card)).rejects.toMatchObject({
    code: 'printed_card_used',
  });
});

test('both languages have every key and error code', () => {
  expect(localeProblems({ th, en }, walletConsoleErrors.codes)).toEqual([]);
});
