import { pileUp } from '@krapao/db/testing';
import { setOutflowBlock, startSession } from '@krapao/member/server';
import { cancelPayment } from '@krapao/payments/contract';
import * as finance from '@krapao/payments/contract/finance';
import { listAlerts } from '@krapao/staff/contract';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { hasPostgres } from '@krapao/testing';
import { outcomeOf } from '@krapao/testing/refusals';
import { DAY_MS } from '@krapao/thai';
import { afterAll, expect, test } from 'vitest';
import * as wallet from '../../contract';
import { bootWallet } from '../../testing';

const server = await bootWallet(hasPostgres() ? 'postgres' : 'pglite');
afterAll(() => server.stop());
const { db, payments } = server;

const openTopUp = (holder, amountSatang, source = 'bank_card') =>
  holder.call(wallet.topUp, { amountSatang, choice: { source } });
async function topUp(holder, amountSatang, manner) {
  const { paymentId } = await openTopUp(holder, amountSatang);
  await server.payOutside(holder, paymentId, manner);
  return paymentId;
}
const send = (from, to, amountSatang) =>
  outcomeOf(from.call(wallet.transfer, { toCardNo: to.cardNo, amountSatang, pinCode: from.pin }));
const refund = (paymentId) =>
  db.transaction((tx) => payments.refund(tx, { paymentId, key: 'whole' }));
const payStore = (payer, owner, amountSatang) =>
  server.sell(payer, amountSatang, { source: 'card' }, { payee: { memberId: owner.id } });
async function chargeBack(paymentId, amountSatang) {
  await (
    await addStaff(server, 'finance')
  ).call(finance.recordChargeback, { paymentId, amountSatang, reason: 'Case 8' });
  await approveLatest(await addStaff(server, 'finance'));
}
async function later(days, ...holders) {
  server.clock.advance(days * DAY_MS);
  for (const holder of holders) {
    const token = await startSession(db, holder.id);
    holder.call = (call, input) => server.call(call, input, { token });
  }
}
const stranger = await server.addHolder();

test('top-ups that are waiting count toward the card’s cap', async () => {
  const holder = await server.addHolder(1_125_000);
  const open = () => openTopUp(holder, 5_000_000, 'promptpay');
  await open();
  await open();
  const { paymentId } = await open();
  expect(await outcomeOf(open())).toBe('balance_limit');
  await holder.call(cancelPayment, { paymentId });
  expect(await outcomeOf(open())).toBe('accepted');
});

test.runIf(hasPostgres()).each([
  ['the card’s cap', 'promptpay', 5_000_000, 4, 'balance_limit'],
  ['the month’s limit for bank cards', 'bank_card', 900_000, 2, 'bank_card_limit'],
])('top-ups that are opened at once never pass %s', async (_limit, source, satang, fit, code) => {
  const holder = await server.addHolder();
  const outcomes = await pileUp(db, 'lock table payments.payments in exclusive mode', 6, () =>
    Promise.all(Array.from({ length: 6 }, () => outcomeOf(openTopUp(holder, satang, source)))),
  );
  expect(outcomes.toSorted()).toEqual([
    ...Array(fit).fill('accepted'),
    ...Array(6 - fit).fill(code),
  ]);
});

test.each(['06', '07'])(
  'a bank card with the 3-D Secure result %s buys nothing, and is paid back',
  async (eci) => {
    const holder = await server.addHolder();
    const paymentId = await topUp(holder, 100_000, { eci });
    expect(await holder.balance()).toBe(0);
    const returns = await db.query(
      `select cause, r.amount_satang as satang from payments.returns r
         join payments.charges c on c.reference = r.charge_reference where c.payment_id = $1`,
      [paymentId],
    );
    expect(returns).toEqual([{ cause: 'unauthenticated', satang: 100_000 }]);
  },
);

test('bank-card money is spent first, and is neither transferred nor withdrawn', async () => {
  const holder = await server.addHolder(30_000);
  const accountId = await server.addAccount(holder);
  await topUp(holder, 100_000);
  expect(await send(holder, stranger, 30_001)).toBe('bank_card_money');
  const closing = { accountId, amountSatang: 130_000, closing: true, pinCode: holder.pin };
  expect(await outcomeOf(holder.call(wallet.withdraw, closing))).toBe('bank_card_money');

  await server.sell(holder, 90_000, { source: 'card' });
  expect((await holder.call(wallet.getCard, {})).bankCard.satang).toBe(10_000);
  expect(await send(holder, stranger, 30_000)).toBe('accepted');
});

test('it stays bank-card money after a refund, and as a store’s takings', async () => {
  const holder = await server.addHolder();
  const owner = await server.addHolder();
  await topUp(holder, 100_000);
  await refund((await server.sell(holder, 100_000, { source: 'card' })).id);
  expect(await send(holder, stranger, 100)).toBe('bank_card_money');

  const sale = await payStore(holder, owner, 100_000);
  expect(await send(owner, stranger, 100)).toBe('bank_card_money');
  await refund(sale.id);
  expect(await send(holder, stranger, 100)).toBe('bank_card_money');
  expect((await owner.call(wallet.getCard, {})).bankCard).toBeNull();
});

test('a store cannot wash it by refunding a sale that was paid with other money', async () => {
  const carder = await server.addHolder();
  const friend = await server.addHolder(50_000);
  const owner = await server.addHolder();
  const clean = await payStore(friend, owner, 50_000);
  await send(owner, stranger, 50_000);
  await topUp(carder, 50_000);
  await payStore(carder, owner, 50_000);
  await refund(clean.id);
  expect(await send(friend, stranger, 100)).toBe('bank_card_money');
});

test('a chargeback takes two people, and its shortfall is a debt that blocks outflow', async () => {
  const holder = await server.addHolder(0, {}, 5000);
  const paymentId = await topUp(holder, 100_000);
  await server.sell(holder, 70_000, { source: 'card' });
  const asker = await addStaff(server, 'finance');
  const approver = await addStaff(server, 'finance');
  const record = (amountSatang) =>
    outcomeOf(asker.call(finance.recordChargeback, { paymentId, amountSatang, reason: 'Case 7' }));
  expect([await record(100_001), await record(100_000)]).toEqual([
    'chargeback_too_large',
    'accepted',
  ]);
  expect(await holder.balance()).toBe(30_000);
  await approveLatest(approver);
  expect(await record(100_000)).toBe('already_handled');
  expect(await holder.call(wallet.getCard, {})).toMatchObject({
    ledgerSatang: 0,
    debtSatang: 70_000,
  });
  expect(await outcomeOf(server.sell(holder, 100, { source: 'points' }))).toBe('debt_outstanding');

  await send(await server.addHolder(80_000), holder, 80_000);
  await server.runSchedule('payments.collect-debts');
  expect(await holder.call(wallet.getCard, {})).toMatchObject({
    ledgerSatang: 10_000,
    debtSatang: 0,
  });
  expect(await send(holder, stranger, 10_000)).toBe('accepted');
});

test('a refund after a chargeback pays off the debt, and never reaches the bank card', async () => {
  const holder = await server.addHolder();
  const { id: paymentId } = await server.sell(holder, 50_000, { source: 'bank_card' });
  await server.payOutside(holder, paymentId);
  await chargeBack(paymentId, 50_000);
  expect(await payments.read(db, paymentId)).toMatchObject({
    final: false,
    refundedBonusSatang: 50_000,
  });
  const { items } = await (await addStaff(server, 'shop')).call(listAlerts, {});
  expect(items).toMatchObject([{ subject: `payment:${paymentId}` }]);

  expect(await refund(paymentId)).toMatchObject({ moneyTo: 'card' });
  await server.runSchedule('payments.collect-debts');
  expect(await holder.call(wallet.getCard, {})).toMatchObject({ ledgerSatang: 0, debtSatang: 0 });
});

test('a debtor can open their closed card at once, to pay', async () => {
  const holder = await server.addHolder(100);
  const { id: paymentId } = await server.sell(holder, 50_000, { source: 'bank_card' });
  await server.payOutside(holder, paymentId);
  const accountId = await server.addAccount(holder);
  await holder.call(wallet.withdraw, {
    accountId,
    amountSatang: 100,
    closing: true,
    pinCode: holder.pin,
  });
  await chargeBack(paymentId, 50_000);
  await holder.call(wallet.openCard, { pinCode: holder.pin });
  expect(await outcomeOf(openTopUp(holder, 50_000, 'promptpay'))).toBe('accepted');
});

test('a refund to a terminated member’s card goes to finance', async () => {
  const holder = await server.addHolder(50_000);
  const sale = await server.sell(holder, 20_000, { source: 'card' });
  await db.transaction((tx) => setOutflowBlock(tx, holder.id, 'identity', true));
  await refund(sale.id);
  expect(await holder.balance()).toBe(30_000);
  const { items } = await (await addStaff(server, 'finance')).call(finance.listReturns, {});
  expect(items[0]).toMatchObject({ memberId: holder.id, amountSatang: 20_000, status: 'manual' });
});

test('bank cards top up ฿20,000 a month, and their money is free after 30 days', async () => {
  const holder = await server.addHolder();
  await topUp(holder, 2_000_000);
  expect(await outcomeOf(openTopUp(holder, 2000))).toBe('bank_card_limit');
  await later(29.9, holder);
  expect(await send(holder, stranger, 100)).toBe('bank_card_money');
  await later(1.2, holder);
  expect(await send(holder, stranger, 2_000_000)).toBe('accepted');
  expect(await outcomeOf(openTopUp(holder, 2000))).toBe('accepted');
});

test('a store’s refund of an old payment does not free a fresh one’s money', async () => {
  const early = await server.addHolder();
  const owner = await server.addHolder();
  const other = await server.addHolder();
  await topUp(early, 100_000);
  await later(29.9, early, owner);
  const sale = await payStore(early, owner, 100_000);
  await payStore(owner, other, 100_000);
  const late = await server.addHolder();
  await topUp(late, 100_000);
  await payStore(late, owner, 100_000);
  await refund(sale.id);
  await later(1, early);
  expect(await send(early, stranger, 100)).toBe('bank_card_money');
});

test('a store’s sale for bank-card money releases no bonus until that money is free', async () => {
  const holder = await server.addHolder();
  const owner = await server.addHolder();
  await topUp(holder, 100_000);
  const order = { payee: { memberId: owner.id }, refundDays: 7 };
  const { id } = await server.sell(holder, 100_000, { source: 'card' }, order);
  async function isFinalAfter(days) {
    await later(days);
    await server.sweepPayments();
    return (await payments.read(db, id)).final;
  }
  expect([await isFinalAfter(8), await isFinalAfter(23)]).toEqual([false, true]);
});
