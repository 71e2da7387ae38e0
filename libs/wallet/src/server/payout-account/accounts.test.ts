import { startCoolingOff } from '@krapao/member/server';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { outcomeOf } from '@krapao/testing/refusals';
import { HOUR_MS } from '@krapao/thai';
import { afterAll, expect, test } from 'vitest';
import * as wallet from '../../contract';
import { listAccountsToReview, reviewAccount } from '../../contract/staff';
import { bootWallet } from '../../testing';
import { planWithdrawal } from '../payout/plan-withdrawal';

const server = await bootWallet();
afterAll(() => server.stop());

const accountOf = async (holder, id) =>
  (await holder.call(wallet.listPayoutAccounts, {})).find(({ accountId }) => accountId === id);
const withdrawTo = ({ id: memberId }, accountId) =>
  outcomeOf(planWithdrawal(server.db, { memberId, accountId, amountSatang: 10_000 }));
async function sendPicture(holder, accountId) {
  const { id: pictureId } = await server.upload(holder, wallet.ACCOUNT_PICTURE);
  await holder.call(wallet.sendAccountPicture, { accountId, pictureId });
  return { accountId, revision: (await accountOf(holder, accountId)).revision };
}

test('only PromptPay by the member’s own verified citizen id is approved at once', async () => {
  const number = '1000000000017';
  const holder = await server.addHolder(20_000, { identity: { kind: 'citizen', number } });
  const cases = [
    ['pending', { number: '+66 81 000 0001', firstName: ' test ', lastName: 'MEMBER' }],
    ['pending', { number: '๐๘๑-๐๐๐-๐๐๐๒', firstName: 'นางสาวทดสอบ', lastName: 'ระบบ' }],
    ['pending', { type: 'citizen', number: '1000000000025' }],
    ['pending', { type: 'bank', bankCode: '030', number: '0200-1234-5678' }],
    ['approve', { type: 'citizen', number: '1-0000-00000-01-7' }],
  ];
  for (const [status, entry] of cases) {
    const id = await server.enterAccount(holder, entry);
    expect((await accountOf(holder, id)).status).toBe(status);
    expect(await withdrawTo(holder, id)).toBe(
      status === 'approve' ? 'accepted' : 'account_not_approved',
    );
  }
  const accounts = await holder.call(wallet.listPayoutAccounts, {});
  expect(accounts.filter(({ isMain }) => isMain)).toMatchObject([{ status: 'approve' }]);
  const stored = await server.db.query('select * from wallet.payout_accounts');
  expect(JSON.stringify([accounts, stored])).not.toContain(number);

  for (const [code, entry] of [
    ['account_exists', { number: '0810000001' }],
    ['account_number_invalid', { number: '021234567' }],
    ['account_number_invalid', { type: 'bank', bankCode: '999', number: '1234567890' }],
    ['account_name_invalid', { firstName: '=1+1' }],
  ])
    expect(await outcomeOf(server.enterAccount(holder, entry))).toBe(code);
});

test('a number that staff rejected goes back to them, even when it is removed and added again', async () => {
  const entry = { type: 'citizen', number: '1000000000033' };
  const holder = await server.addHolder(0, { identity: { kind: 'citizen', number: entry.number } });
  const finance = await addStaff(server, 'finance');
  const accountId = await server.enterAccount(holder, entry);
  await finance.call(reviewAccount, { accountId, revision: 1, rejection: 'The bank closed it' });
  await holder.call(wallet.removePayoutAccount, { accountId });
  expect((await accountOf(holder, await server.enterAccount(holder, entry))).status).toBe(
    'pending',
  );
});

test('an account in another name takes two people', async () => {
  const holder = await server.addHolder(20_000);
  const finance = await addStaff(server, 'finance');
  const second = await addStaff(server, 'finance');
  const id = await server.enterAccount(holder, { firstName: 'Someone' });
  await finance.call(reviewAccount, await sendPicture(holder, id));
  expect((await accountOf(holder, id)).status).toBe('pending');
  await approveLatest(second);
  expect((await accountOf(holder, id)).status).toBe('approve');
});

test('an account approved by its typed name is queued on upgrade, and waits unless it was paid to', async () => {
  const holder = await server.addHolder(50_000);
  const paid = await server.addAccount(holder);
  const unpaid = await server.addAccount(holder, { number: '0810000007' });
  await server.bank('mode', { mode: 'wait' });
  const { transactionId } = await holder.call(wallet.withdraw, {
    accountId: paid,
    amountSatang: 10_000,
    pinCode: holder.pin,
  });
  await server.runJobs();
  await server.bank('decide', { UTR: transactionId, result: 'pay' });
  await server.runJobs();
  await server.db.query('update wallet.payout_accounts set basis = null where member_id = $1', [
    holder.id,
  ]);
  await server.restart();

  expect([await withdrawTo(holder, paid), await withdrawTo(holder, unpaid)]).toEqual([
    'accepted',
    'account_not_approved',
  ]);
  const { items } = await (
    await addStaff(server, 'finance')
  ).call(listAccountsToReview, { status: 'pending' });
  expect(items.map(({ accountId }) => accountId)).toEqual(expect.arrayContaining([paid, unpaid]));
});

test('no account is added in a cooling-off', async () => {
  const holder = await server.addHolder();
  await server.db.transaction((tx) => startCoolingOff(tx, holder.id, 'password'));
  const entry = {
    type: 'mobile',
    number: holder.mobile,
    prefix: 'mr',
    firstName: 'A',
    lastName: 'B',
  };
  expect(await outcomeOf(holder.call(wallet.checkPayoutAccount, entry))).toBe('cooling_off');
});

test('any other account needs a picture, and can be paid to 24 hours after finance approves it', async () => {
  const holder = await server.addHolder(20_000);
  const finance = await addStaff(server, 'finance');
  const accountId = await server.enterAccount(holder);
  expect(await outcomeOf(finance.call(reviewAccount, { accountId, revision: 1 }))).toBe(
    'picture_missing',
  );
  await finance.call(reviewAccount, await sendPicture(holder, accountId));
  server.clock.advance(24 * HOUR_MS - 60_000);
  expect(await withdrawTo(holder, accountId)).toBe('account_not_ready');
  server.clock.advance(60_000);
  expect(await withdrawTo(holder, accountId)).toBe('accepted');
});
