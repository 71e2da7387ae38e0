import { BY_OPERATOR, placeHold, postHold, systemAccount, voidHold } from '@krapao/ledger';
import { afterAll, expect, test } from 'vitest';
import * as wallet from '../../contract';
import { bootWallet } from '../../testing';
import { cardNumberOf } from '../card/issue-card';
import { walletSettings } from '../settings';

const server = await bootWallet();
afterAll(() => server.stop());

const send = (from, to, amountSatang, more) =>
  from.call(wallet.transfer, { toCardNo: to.cardNo, amountSatang, pinCode: from.pin, ...more });
const refusalOf = (promise) =>
  promise.then(
    () => 'accepted',
    ({ code }) => code,
  );

test('a transfer moves the money, shows in both histories and tells both sides in their language', async () => {
  const from = await server.addHolder(10_000);
  const to = await server.addHolder(0, { language: 'en', firstNameEn: 'Ploy' });
  const { transactionId } = await send(from, { cardNo: wallet.formatCardNo(to.cardNo) }, 1999, {
    note: ' ค่าข้าว ',
  });

  expect([await from.balance(), await to.balance()]).toEqual([8001, 1999]);
  expect(await from.call(wallet.getTransaction, { transactionId })).toMatchObject({
    type: 'transfer',
    amountSatang: -1999,
    note: 'ค่าข้าว',
    to: { name: { en: 'Ploy M.' } },
  });
  expect((await to.call(wallet.listTransactions, {})).items).toMatchObject([
    { transactionId, type: 'receive', status: 'success', amountSatang: 1999 },
  ]);
  expect(await server.lineMessagesOf(from.lineUserId)).toEqual([
    expect.stringContaining('โอนเงินสำเร็จ ฿19.99'),
  ]);
  expect(await server.lineMessagesOf(to.lineUserId)).toEqual([
    expect.stringContaining('You received ฿19.99'),
  ]);
  expect(await from.call(wallet.listRecentReceivers, {})).toMatchObject([{ cardNo: to.cardNo }]);
  expect(
    await refusalOf((await server.addHolder()).call(wallet.getTransaction, { transactionId })),
  ).toBe('transaction_not_found');
});

test('each refusal names its cause, and moves nothing', async () => {
  const from = await server.addHolder(1000);
  const to = await server.addHolder();
  const full = await server.addHolder(19_999_999);
  const lapsed = await server.addHolder(50);
  await server.db.query(`update member.members set tier = 'unverified' where id = $1`, [lapsed.id]);
  const mistyped = to.cardNo.slice(0, -1) + ((Number(to.cardNo.at(-1)) + 1) % 10);

  for (const [code, ...order] of [
    ['card_number_invalid', from, { cardNo: mistyped }, 1],
    ['card_number_invalid', from, { cardNo: '' }, 1],
    ['card_not_found', from, { cardNo: cardNumberOf('404') }, 1],
    ['own_card', from, from, 1],
    ['balance_insufficient', from, to, 1001],
    ['invalid_input', from, to, 0],
    ['invalid_input', from, to, -5],
    ['invalid_input', from, to, 19.99],
    ['pin_wrong', from, to, 1, { pinCode: '000001' }],
    ['receiver_balance_limit', from, full, 2],
    ['receiver_not_ready', from, lapsed, 1],
    ['verify_identity_first', lapsed, to, 1],
    ['card_not_ready', await server.addMember(), to, 1],
    ['card_unsupported_for_foreigners', await server.addMember({ nationality: 'GB' }), to, 1],
  ]) {
    expect(await refusalOf(send(...order))).toBe(code);
  }
  expect([await from.balance(), await to.balance()]).toEqual([1000, 0]);
  expect(await server.lineMessagesOf(to.lineUserId)).toEqual([]);
  expect(await refusalOf(send(from, full, 1))).toBe('accepted');
});

test('the fee that was shown is the fee that is charged', async () => {
  const from = await server.addHolder(1000);
  const to = await server.addHolder();
  await server.set(walletSettings.transferFee, 200);
  await server.set(walletSettings.transferMinimum, 100);
  expect(await refusalOf(send(from, to, 500, { feeSatang: 0 }))).toBe('fee_changed');
  expect(await refusalOf(send(from, to, 99))).toBe('amount_invalid');
  expect(await refusalOf(send(from, to, 801))).toBe('balance_insufficient_for_fee');
  await send(from, to, 800, { feeSatang: 200 });
  await server.set(walletSettings.transferFee, 0);
  await server.set(walletSettings.transferMinimum, 1);

  expect([await from.balance(), await to.balance()]).toEqual([0, 800]);
  expect((await from.call(wallet.listTransactions, { type: 'transfer' })).items).toMatchObject([
    { amountSatang: -800, feeSatang: 200 },
  ]);
});

test('history pages through without a gap or a repeat, and shows holds by their state', async () => {
  const holder = await server.addHolder(1000);
  await server.db.transaction(async (tx) => {
    const hold = (amount) =>
      placeHold(tx, {
        accountId: holder.accountId,
        amount,
        reason: 'withdrawal',
        clearance: BY_OPERATOR,
      });
    await hold(10);
    await voidHold(tx, (await hold(20)).id);
    await postHold(tx, (await hold(30)).id, [
      { to: await systemAccount(tx, 'baht', 'bank'), amount: 30 },
    ]);
  });
  const seen = [];
  for (let cursor; cursor !== null;) {
    const page = await holder.call(wallet.listTransactions, { limit: 1, cursor });
    seen.push(
      ...page.items.map(({ type, status, amountSatang }) => `${type} ${status} ${amountSatang}`),
    );
    cursor = page.nextCursor;
  }
  expect(seen).toEqual([
    'withdraw success -30',
    'withdraw pending -10',
    'withdraw fail -20',
    'top_up success 1000',
  ]);
  expect((await holder.call(wallet.listTransactions, { status: 'pending' })).items).toHaveLength(1);
  expect(await holder.call(wallet.getCard, {})).toMatchObject({
    availableSatang: 960,
    ledgerSatang: 970,
  });
  expect(await refusalOf(holder.call(wallet.listTransactions, { cursor: 'junk' }))).toBe(
    'invalid_input',
  );
});

test('card numbers that miss count as look-ups, and transfers that land do not', async () => {
  const from = await server.addHolder(1000);
  const to = await server.addHolder();
  const unknown = { cardNo: cardNumberOf('404') };
  for (let i = 0; i < 58; i++)
    await refusalOf(from.call(wallet.quoteTransfer, { toCardNo: unknown.cardNo, amountSatang: 1 }));
  const outcomes = [];
  for (const card of [to, to, to, unknown, unknown, unknown, await server.addHolder(), to])
    outcomes.push(await refusalOf(send(from, card, 1)));
  expect(outcomes.join(' ')).toBe(
    'accepted accepted accepted card_not_found card_not_found rate_limited rate_limited accepted',
  );
});
