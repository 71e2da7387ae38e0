import { disputeSale, getLimits, reportScam, setLimit } from '@krapao/care/contract';
import { baseModules } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import * as loyalty from '@krapao/loyalty/contract';
import { DEMO_MEMBER_IDS, DEMO_PIN as pinCode, startSession } from '@krapao/member/server';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { lineMessagingStandIn } from '@krapao/messaging/stand-in';
import { paymentsStandIns } from '@krapao/payments/server/stand-in';
import * as pos from '@krapao/pos/contract';
import { refused } from '@krapao/testing/refusals';
import { getCard, getWithdrawal, transfer } from '@krapao/wallet/contract';
import { walletStandIns } from '@krapao/wallet/server/stand-in';
import { addApprovedAccount } from '@krapao/wallet/testing';
import { afterAll, expect, test } from 'vitest';
import { createModules } from './modules';

const server = await bootServer({
  modules: (platform) => createModules(platform).filter((module) => !baseModules.includes(module)),
  standIns: [lineLoginStandIn, lineMessagingStandIn, ...paymentsStandIns, ...walletStandIns],
  withDemoData: true,
});
afterAll(() => server.stop());
const { db } = server;

async function logIn(who) {
  const token = await startSession(db, DEMO_MEMBER_IDS[who]);
  return (call, input = {}) => server.call(call, input, { token });
}
const owner = await logIn('merchant');
const counter = await logIn('merchant');
const buyer = await logIn('verified');
const [{ storeId }] = (await owner(pos.listMyStores)).stores;
const { standingCode: code } = await owner(pos.listQrs, { storeId });
const position = { ...(await owner(pos.getStore, { storeId })).position, accuracyMetres: 5 };
const pay = (amountSatang, more) =>
  buyer(pos.payStore, {
    code,
    position,
    amountSatang,
    choice: { source: 'card' },
    pinCode,
    ...more,
  });
const onCard = async () => (await owner(getCard)).availableSatang;
const offer = (terms) =>
  owner(loyalty.createStoreOffer, {
    storeId,
    card: null,
    valueSatang: 2000,
    minSatang: 10_000,
    most: 5,
    days: 7,
    ...terms,
  });
const balanceLimit = server.modules
  .flatMap(({ settings = [] }) => settings)
  .find(({ key }) => key === 'wallet.balanceLimit');
const latestOffer = async () => (await owner(loyalty.listStoreOffers, { storeId }))[0];

test('a store bears its own coupon, which is offered there once to each', async () => {
  const { id } = await offer();
  expect((await server.call(pos.browseStores, {})).items[0].offers).toMatchObject([
    { en: expect.stringContaining('฿20.00 off') },
  ]);
  expect(await owner(pos.listPosterOffers, { storeId })).toMatchObject([{ offerId: id }]);
  const quote = await buyer(pos.checkPurchase, { code, position, amountSatang: 12_000 });
  const before = await onCard();
  const { paymentId } = await pay(12_000, { couponCode: quote.offer.code });
  await refused(pay(12_000, { couponCode: quote.offer.code }), 'coupon_used');

  expect(await onCard()).toBe(before + 9650);
  expect((await owner(pos.listSales, { storeId })).items[0]).toMatchObject({
    paymentId,
    amountSatang: 10_000,
    couponSatang: 0,
  });
  expect(await latestOffer()).toMatchObject({
    customers: 1,
    salesSatang: 10_000,
    given: 1,
    costSatang: 2000,
  });
  await owner(loyalty.stopStoreOffer, { id });
  expect((await latestOffer()).running).toBe(false);
  await server.runJobs();
});

test('cash stamps the store’s own card and counts for nothing of the operator’s, and the counter burns the prize', async () => {
  const card = { stamps: 2, item: 'Iced tea' };
  await offer({ card });
  await refused(offer({ card }), 'too_many_offers');
  await counter(pos.openShift, { storeId });
  const prizes = async () =>
    (await buyer(loyalty.listOwnCoupons)).filter(({ name }) => name.en === card.item);
  const cash = (receipt, amountSatang = 50_000) =>
    counter(pos.awardAtCounter, { mobile: '0800000001', amountSatang, receipt });
  await pay(10_000);
  await server.runJobs();
  const operators = async () => [
    await buyer(loyalty.getStanding),
    { ...(await buyer(loyalty.listOffers)), promo: null },
  ];
  const before = await operators();

  await cash('small', 9999);
  expect(await buyer(loyalty.listStampCards)).toMatchObject([{ stamps: 1, of: 2 }]);
  const limits = await owner(getLimits);
  const mistake = await cash('1');
  expect(await prizes()).toHaveLength(1);
  await counter(pos.voidAtCounter, mistake);
  expect(await prizes()).toEqual([]);
  expect(await owner(getLimits)).toEqual(limits);
  await cash('2');
  await server.runJobs();
  expect(await operators()).toEqual(before);

  const [prize] = await prizes();
  expect((await counter(pos.burnAtCounter, prize)).name.en).toBe(card.item);
  await refused(counter(pos.burnAtCounter, prize), 'coupon_used');
  expect(await counter(pos.closeShift)).toMatchObject({ rewardsBurnt: 1, awards: 2 });
  expect(await latestOffer()).toMatchObject({
    sales: 2,
    salesSatang: 60_000,
    given: 1,
    costSatang: 2000,
  });
});

test('a scam’s money is held in the fund where its receiver put it', async () => {
  const { transactionId } = await buyer(transfer, {
    toCardNo: (await owner(getCard)).cardNo,
    amountSatang: 30_000,
    pinCode,
  });
  await owner(pos.moveStoreMoney, {
    storeId,
    move: 'to_fund',
    amountSatang: await onCard(),
    pinCode,
  });
  expect((await buyer(reportScam, { transactionId, pinCode })).heldSatang).toBe(30_000);
  expect((await owner(pos.getStoreMoney, { storeId })).fund.heldSatang).toBe(30_000);
});

test('a balance takes what a full card cannot, keeps what is disputed, and is swept to a bank', async () => {
  const full = (await onCard()) + 1000;
  await server.set(balanceLimit, full);
  await owner(pos.setSweep, { storeId, accountId: null, keepSatang: 0, pinCode });
  await pay(100_000);
  const other = await logIn('corporate');
  await other(pos.payStore, {
    code,
    position,
    amountSatang: 20_000,
    choice: { source: 'card' },
    pinCode,
  });
  const [{ transactionId }] = (await owner(pos.listSales, { storeId })).items;
  await other(disputeSale, { transactionId, text: 'It never came', pinCode });

  const sweep = () => owner(pos.moveStoreMoney, { storeId, move: 'sweep', pinCode });
  expect((await sweep()).amountSatang).toBe(1000);
  await refused(sweep(), 'store_card_full');

  const merchant = { id: DEMO_MEMBER_IDS.merchant, mobile: '0800000002' };
  const accountId = await db.transaction((tx) => addApprovedAccount(tx, server.keys, merchant));
  await owner(pos.setSweep, { storeId, accountId, keepSatang: 0, pinCode });
  // Asked for by hand, it is a withdrawal like any other.
  await owner(setLimit, { limitSatang: 50_000 });
  await refused(sweep(), 'outflow_refused');
  // Nor is the night a way to empty the card: what came from there goes back there.
  await owner(pos.moveStoreMoney, { storeId, move: 'to_balance', amountSatang: 700, pinCode });
  const limits = await owner(getLimits);
  await server.runSchedule('pos.sweep');
  await server.runJobs();
  expect(await owner(getLimits)).toEqual(limits);
  const [{ sweptSatang, payout }] = (await owner(pos.listSweeps, { storeId })).items;
  expect(sweptSatang).toBe(115_800 - 20_000 - 1000);
  expect(await owner(getWithdrawal, payout)).toMatchObject({ totalSatang: sweptSatang });
  expect(await onCard()).toBe(full);
  expect((await owner(pos.getStoreMoney, { storeId })).balance).toEqual({
    availableSatang: 0,
    heldSatang: 20_000,
  });
});

test('what a dispute lacks after a sweep cannot leave the owner’s card, until the balance is made up', async () => {
  await owner(pos.setSweep, { storeId, accountId: null, keepSatang: 0, pinCode });
  await server.db.query('update care.cases set reviewed_at = now()');
  const move = (kind, amountSatang) =>
    owner(pos.moveStoreMoney, { storeId, move: kind, amountSatang, pinCode });
  const toCardNo = (await buyer(getCard)).cardNo;
  const send = (amountSatang) => owner(transfer, { toCardNo, amountSatang, pinCode });
  await server.set(balanceLimit, 20_000_000);
  await move('to_fund', await onCard());
  await pay(20_000);
  const [{ transactionId }] = (await owner(pos.listSales, { storeId })).items;
  await move('sweep');
  expect((await buyer(disputeSale, { transactionId, text: 'Cold', pinCode })).heldSatang).toBe(0);

  await refused(send(5000), 'outflow_refused');
  await move('from_fund');
  await move('to_balance', 20_000);
  await server.runSchedule('care.tend-claims');
  expect((await owner(pos.getStoreMoney, { storeId })).balance.heldSatang).toBe(40_000);
  await send(5000);
});
