import { baseModules } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import * as loyalty from '@krapao/loyalty/contract';
import { DEMO_MEMBER_IDS, DEMO_PIN, startSession } from '@krapao/member/server';
import { lineLoginStandIn } from '@krapao/member/server/stand-in';
import { lineMessagingStandIn } from '@krapao/messaging/stand-in';
import { cancelPayment, getInstructions } from '@krapao/payments/contract';
import { paymentsStandIns } from '@krapao/payments/server/stand-in';
import { getBalance } from '@krapao/points/contract';
import * as shop from '@krapao/shop/contract';
import { addStaff, approveLatest } from '@krapao/staff/testing';
import { refused } from '@krapao/testing/refusals';
import { MINUTE_MS } from '@krapao/thai';
import { getCard } from '@krapao/wallet/contract';
import { afterAll, expect, test } from 'vitest';
import { createModules } from './modules';

const server = await bootServer({
  modules: (platform) => createModules(platform).filter((module) => !baseModules.includes(module)),
  standIns: [lineLoginStandIn, lineMessagingStandIn, ...paymentsStandIns],
  withDemoData: true,
});
afterAll(() => server.stop());
const { db } = server;
let token = await startSession(db, DEMO_MEMBER_IDS.verified);
const call = (called, input = {}) => server.call(called, input, { token });

const goods = await db.query(
  `select distinct on (category_id) v.id as "variantId", category_id as "categoryId", v.price_satang as price
   from shop.variants v join shop.products p on p.id = product_id
   where p.warning is null and v.stock > 5 and v.price_satang between 15000 and 45000 order by category_id, v.id limit 2`,
);
const cart = {
  lines: goods.map(({ variantId }) => ({ variantId, quantity: 1 })),
  delivery: 'standard',
};
const shipAddressId = (await call(shop.listAddresses)).ship[0].id;
async function order(more) {
  const quote = await call(shop.quoteCart, { ...cart, ...more });
  return call(shop.placeOrder, { ...cart, ...quote, ...more, shipAddressId, pinCode: DEMO_PIN });
}

test('the demo’s member has a level, promotional points near expiry, campaigns and rewards', async () => {
  expect((await call(loyalty.getStanding)).level).toBe(1);
  const { promoHundredths, promoExpiring } = await call(getBalance);
  expect([promoHundredths >= 12_000, promoExpiring[0].hundredths]).toEqual([true, 4000]);
  expect((await call(loyalty.listOffers)).offers).toHaveLength(3);
  expect(await call(loyalty.listRewards)).toHaveLength(4);
});

test('WELCOME50 is offered, held by an unpaid order, and used once', async () => {
  const plain = await server.call(shop.quoteCart, cart);
  expect(plain).toMatchObject({ coupon: null, offer: { code: 'WELCOME50', savingSatang: 5000 } });
  const couponCode = ' welcome-๕๐';
  expect((await call(shop.quoteCart, { ...cart, couponCode })).totalSatang).toBe(
    plain.totalSatang - 5000,
  );

  const { paymentId } = await order({ couponCode });
  await refused(order({ couponCode }), 'coupon_used');
  await call(cancelPayment, { paymentId });
  const { orderId: id } = await order({ couponCode, choice: { source: 'card' } });
  expect((await call(shop.getOrder, { id })).documents).toMatchObject([
    { totalSatang: plain.totalSatang - 5000 },
  ]);
  await refused(
    call(shop.placeOrder, { ...cart, ...plain, couponCode, shipAddressId }),
    'coupon_used',
  );
  expect((await call(shop.quoteCart, cart)).offer).toBeNull();
  await server.runJobs();
});

test('a campaign for a category counts only the goods in it', async () => {
  const marketer = await addStaff(server, 'marketing');
  const approver = await addStaff(server, 'finance');
  const [model] = (await marketer.call(loyalty.listCampaigns, {})).items;
  const terms = {
    ...model,
    id: undefined,
    minSatang: 0,
    prize: 'multiplier',
    multiplier: 600,
    categoryIds: [goods[0].categoryId],
  };
  const { id } = await marketer.call(loyalty.saveCampaign, terms);
  await marketer.call(loyalty.requestLaunch, { id });
  await approveLatest(approver);
  await order({ choice: { source: 'card' } });
  await server.runJobs();
  expect((await marketer.call(loyalty.getResults, { id })).costSatang).toBe(
    Math.floor(goods[0].price / 10),
  );
});

test('late money keeps its coupon while that is free, and goes back once it has gone', async () => {
  const marketer = await addStaff(server, 'marketing');
  const [welcome] = (await marketer.call(loyalty.listCoupons, {})).items.filter(
    ({ publicCode }) => publicCode === 'WELCOME50',
  );
  const { id } = await marketer.call(loyalty.createCoupon, welcome);
  const couponCode = 'LATE50';
  await marketer.call(loyalty.requestPublicCode, {
    id,
    code: couponCode,
    maxUses: 9,
    listed: false,
  });
  await approveLatest(await addStaff(server, 'finance'));

  async function letLapse() {
    const { orderId, paymentId } = await order({ couponCode, choice: { source: 'promptpay' } });
    const [{ reference }] = await db.query(
      'select reference from payments.charges where payment_id = $1',
      [paymentId],
    );
    await call(getInstructions, { reference });
    server.clock.advance(16 * MINUTE_MS);
    token = await startSession(db, DEMO_MEMBER_IDS.verified);
    await server.runSchedule('payments.sweep');
    await server.runJobs();
    await server.runSchedule('payments.sweep');
    return { orderId, reference };
  }
  async function payLate({ orderId, reference }) {
    expect((await call(shop.getOrder, { id: orderId })).status).toBe('timeout');
    const body = new URLSearchParams({ reference });
    await fetch(`${server.url}/sandbox/scb/pay`, { method: 'POST', body });
    await server.runJobs();
    return call(shop.getOrder, { id: orderId });
  }

  const first = await letLapse();
  const second = await letLapse();
  const paid = await payLate(first);
  expect(paid).toMatchObject({
    status: 'paid',
    discountSatang: 5000,
    documents: [{ totalSatang: paid.totalSatang }],
  });
  const before = (await call(getCard)).availableSatang;
  expect(await payLate(second)).toMatchObject({ status: 'timeout', documents: [] });
  expect((await call(getCard)).availableSatang).toBe(before + paid.totalSatang);
  await refused(order({ couponCode }), 'coupon_used');
});
