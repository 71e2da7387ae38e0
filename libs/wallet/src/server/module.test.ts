import { setAccountStatus } from '@krapao/ledger';
import { startSession, updateMember } from '@krapao/member/server';
import { outcomeOf } from '@krapao/testing/refusals';
import { addMs, bangkokDay, bangkokMonth, DAY_MS, startOfBangkokMonth } from '@krapao/thai';
import { afterAll, expect, test } from 'vitest';
import * as wallet from '../contract';
import { bootWallet } from '../testing';
import { walletSettings } from './settings';
import { transferBetweenCards } from './transfer/transfer-between-cards';

const server = await bootWallet();
afterAll(() => server.stop());

test('a top-up lands when it is paid, even with no callback, with the fee that was shown on top', async () => {
  const holder = await server.addHolder();
  const topUp = (amountSatang, more) =>
    holder.call(wallet.topUp, { amountSatang, choice: { source: 'promptpay' }, ...more });
  expect(await outcomeOf(topUp(1999))).toBe('top_up_out_of_range');
  expect(await outcomeOf(topUp(5_000_001))).toBe('top_up_out_of_range');
  expect(
    await outcomeOf(topUp(2000, { choice: { source: 'card' }, pinCode: holder.pin })),
  ).not.toBe('accepted');
  await server.set(walletSettings.topUpFee, 500);
  expect(await outcomeOf(topUp(2000, { feeSatang: 0 }))).toBe('fee_changed');
  const { paymentId } = await topUp(2000, { feeSatang: 500 });
  await server.set(walletSettings.topUpFee, 0);
  expect(await holder.balance()).toBe(0);
  await server.payOutside(holder, paymentId, { callback: 'never' });
  server.clock.advance(16 * 60_000);
  await server.sweepPayments();
  expect(await holder.balance()).toBe(2000);
  expect((await holder.call(wallet.listTransactions, {})).items).toMatchObject([
    { type: 'top_up', amountSatang: 2500, feeSatang: 500 },
  ]);

  const full = await server.addHolder(19_999_000);
  expect(await outcomeOf(full.call(wallet.quoteTopUp, { amountSatang: 2000 }))).toBe(
    'balance_limit',
  );
});

test('the card pays a seller, unless its holder has lost verification', async () => {
  const holder = await server.addHolder(1000);
  await server.sell(holder, 300, { source: 'card' });
  await server.db.query(`update member.members set tier = 'unverified' where id = $1`, [holder.id]);
  expect(await outcomeOf(server.sell(holder, 300, { source: 'card' }))).not.toBe('accepted');
  expect(await holder.balance()).toBe(700);
});

test('a card whose holder has lost verification takes no new payment', async () => {
  const payer = await server.addHolder(5000);
  const owner = await server.addHolder();
  const sale = () =>
    server.sell(payer, 1000, { source: 'card' }, { payee: { memberId: owner.id } });
  expect(await outcomeOf(sale())).toBe('accepted');
  await server.db.transaction((tx) => updateMember(tx, owner.id, { tier: 'unverified' }));
  expect(await outcomeOf(sale())).toBe('payee_not_ready');
});

test('an account is saved only with the code that followed the PIN', async () => {
  const holder = await server.addHolder();
  const entry = {
    type: 'mobile',
    number: holder.mobile,
    prefix: 'mr',
    firstName: 'Test',
    lastName: 'Member',
  };
  const ask = (pinCode) => holder.call(wallet.requestWalletOtp, { purpose: 'card_pin', pinCode });
  expect(await outcomeOf(ask('000001'))).toBe('pin_wrong');
  const answer = {
    otpRef: (await ask(holder.pin)).otpRef,
    otpPin: await server.otpOf(holder.mobile),
  };
  expect(await outcomeOf(holder.call(wallet.savePayoutAccount, { ...entry, ...answer }))).toBe(
    'otp_invalid',
  );
  const setPin = (cardPin) =>
    outcomeOf(holder.call(wallet.setCardPin, { ...answer, cardPin, pinCode: holder.pin }));
  expect([
    await setPin('123456'),
    await setPin(holder.pin),
    await setPin('907153'),
    await setPin('907154'),
  ]).toEqual(['card_pin_weak', 'card_pin_same', 'accepted', 'otp_expired']);
});

test('each refusal of a withdrawal names its cause, and one who lost verification can still withdraw', async () => {
  const holder = await server.addHolder(20_000);
  const stranger = await server.addHolder();
  const accountId = await server.addAccount(holder);
  const withdraw = (more) =>
    outcomeOf(
      holder.call(wallet.withdraw, {
        accountId,
        amountSatang: 10_000,
        pinCode: holder.pin,
        ...more,
      }),
    );
  for (const [code, more] of [
    ['amount_invalid', { amountSatang: 9999 }],
    ['balance_insufficient', { amountSatang: 20_001 }],
    ['balance_insufficient_for_fee', { amountSatang: 18_801 }],
    ['fee_changed', { feeSatang: 0 }],
    ['account_changed', { revision: 2 }],
    ['pin_wrong', { pinCode: '000001' }],
    ['closing_amount_changed', { closing: true }],
    ['account_not_found', { accountId: await server.addAccount(stranger) }],
    [
      'account_not_approved',
      { accountId: await server.enterAccount(holder, { number: '0810000009' }) },
    ],
  ]) {
    expect(await withdraw(more)).toBe(code);
  }
  const setStatus = (status) =>
    server.db.transaction((tx) => setAccountStatus(tx, holder.accountId, status));
  await setStatus('frozen');
  expect(await withdraw()).toBe('card_frozen');
  await setStatus('open');
  await server.db.query(`update member.members set tier = 'unverified' where id = $1`, [holder.id]);
  expect(await withdraw()).toBe('accepted');
  expect(await holder.balance()).toBe(8800);
});

test('a free closing withdrawal closes the card for 90 days, unless the bank sends it back', async () => {
  const holder = await server.addHolder(50_000);
  const friend = await server.addHolder(50_000);
  const order = { accountId: await server.addAccount(holder), closing: true, pinCode: holder.pin };
  const close = async () =>
    holder.call(wallet.withdraw, { ...order, amountSatang: await holder.balance() });
  const receive = () =>
    outcomeOf(
      friend.call(wallet.transfer, {
        toCardNo: holder.cardNo,
        amountSatang: 500,
        pinCode: friend.pin,
      }),
    );
  const statusOf = async () => (await holder.call(wallet.getCard, {})).status;

  await server.bank('mode', { mode: 'wait' });
  const { transactionId } = await close();
  expect(await receive()).toBe('receiver_not_ready');
  await server.runJobs();
  await server.bank('decide', { UTR: transactionId, result: 'reject' });
  await server.runJobs();
  expect([await statusOf(), await receive()]).toEqual(['Active', 'accepted']);

  await close();
  expect(await statusOf()).toBe('Closed');
  expect(await outcomeOf(holder.call(wallet.openCard, { pinCode: holder.pin }))).toBe(
    'card_closed',
  );
  expect(
    await outcomeOf(
      holder.call(wallet.topUp, { amountSatang: 2000, choice: { source: 'promptpay' } }),
    ),
  ).toBe('card_not_ready');
  await server.db.query(`update wallet.cards set closed_at = closed_at - interval '90 days'`);
  await holder.call(wallet.openCard, { pinCode: holder.pin });
  expect([await statusOf(), await receive()]).toEqual(['Active', 'accepted']);
});

test('a card is for those of 15 and over', async () => {
  const bornYearsAgo = (years) => bangkokDay(addMs(server.clock.now(), -years * 365.25 * DAY_MS));
  const open = async (years) => {
    const member = await server.addMember({ birthDate: bornYearsAgo(years) });
    return outcomeOf(member.call(wallet.openCard, { pinCode: member.pin }));
  };
  expect([await open(14.9), await open(15.1)]).toEqual(['too_young_for_card', 'accepted']);
});

test('another member can change neither an account nor a notebook entry', async () => {
  const holder = await server.addHolder();
  const other = await server.addHolder();
  const accountId = await server.addAccount(holder);
  const save = (number) => holder.call(wallet.saveReceiver, { number, nickname: 'เพื่อน' });
  const { entryId } = await save(wallet.formatCardNo(other.cardNo));
  for (const [code, number] of [
    ['receiver_saved', other.id],
    ['receiver_is_self', holder.id],
    ['receiver_not_found', '1'.repeat(13)],
    ['receiver_invalid', '12'],
  ]) {
    expect(await outcomeOf(save(number))).toBe(code);
  }
  expect(await outcomeOf(other.call(wallet.removePayoutAccount, { accountId }))).toBe(
    'account_not_found',
  );
  expect(await outcomeOf(other.call(wallet.makeMainAccount, { accountId }))).toBe(
    'account_not_found',
  );
  expect(await outcomeOf(server.addAccount(other, { accountId }))).toBe('account_not_found');
  expect(await outcomeOf(other.call(wallet.renameReceiver, { entryId, nickname: 'x' }))).toBe(
    'not_found',
  );
  await other.call(wallet.removeReceiver, { entryId });
  expect(await holder.call(wallet.listSavedReceivers, {})).toMatchObject([{ nickname: 'เพื่อน' }]);
});

test('months end at Bangkok’s midnight, and the statement runs from opening to closing balance', async () => {
  const from = await server.addHolder(100_000);
  const to = await server.addHolder();
  const [{ month }] = await from.call(wallet.getReport, {});
  const next = bangkokMonth(`${month}-15`, 1);
  const midnight = startOfBangkokMonth(next).getTime();
  for (const [at, amountSatang] of [
    [midnight - 1000, 100],
    [midnight, 2050],
  ]) {
    const order = { memberId: from.id, toCardNo: to.cardNo, amountSatang, note: '=น้ำ' };
    await server.db.transaction((tx) => transferBetweenCards(tx.at(new Date(at)), order));
  }
  server.clock.set(new Date(midnight + DAY_MS));
  const token = await startSession(server.db, from.id);
  const call = (called, input) => server.call(called, input, { token });

  expect(await call(wallet.getReport, {})).toEqual([
    { month, openingSatang: 0, inSatang: 100_000, outSatang: 100, closingSatang: 99_900 },
    { month: next, openingSatang: 99_900, inSatang: 0, outSatang: 2050, closingSatang: 97_850 },
  ]);
  const fetchFile = async (format) =>
    (
      await fetch(
        server.url +
          (await call(wallet.getStatementLink, { month: next, language: 'th', format })).path,
      )
    ).text();
  expect((await fetchFile('csv')).trim().split('\r\n').slice(1)).toEqual([
    expect.stringMatching(/"ยอดยกมา".*"999.00"$/),
    expect.stringMatching(/-01","00:00","โอนเงิน".*"'=น้ำ".*"20.50","","978.50"$/),
    expect.stringMatching(/"ยอดยกไป".*"978.50"$/),
  ]);
  expect(await fetchFile('pdf')).toMatch(/^%PDF/);
});
