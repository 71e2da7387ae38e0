import { pileUp } from '@krapao/db/testing';
import { checkOutflows } from '@krapao/member/server';
import { hasPostgres } from '@krapao/testing';
import { refused } from '@krapao/testing/refusals';
import { DAY_MS } from '@krapao/thai';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import {
  cancelShares,
  costOfTicks,
  costsOf,
  createRequest,
  divide,
  divideDish,
  getRequest,
  listRequests,
  payShare,
  quoteTransfer,
  setReceiving,
  splitReceipt,
  tickDishes,
  totalOf,
  transfer,
} from '../../contract';
import { bootWallet } from '../../testing';

const outflows = [];
const watcher = {
  name: 'watcher',
  extensions: [checkOutflows({ record: async (_tx, outflow) => outflows.push(outflow) })],
};
const server = await bootWallet(undefined, undefined, [watcher]);
afterAll(() => server.stop());

const ask = async (member, input) => (await member.call(createRequest, input)).requestId;
const pay = (payer, requestId, position = 1) =>
  payer.call(payShare, { requestId, position, pinCode: payer.pin });
const statuses = async (member, requestId) =>
  (await member.call(getRequest, { requestId })).shares.map(({ status }) => status);

test.each([
  [100_000, { by: 'equally', people: 3 }, [33_333, 33_333]],
  [
    100_001,
    { by: 'weights', ownWeight: 1, shares: [{ weight: 2 }, { weight: 1 }] },
    [50_000, 25_000],
  ],
  [100, { by: 'weights', ownWeight: 0, shares: [{ weight: 1 }, { weight: 2 }] }, [33, 66]],
  [500, { by: 'amounts', shares: [{ amountSatang: 120 }] }, [120]],
])('%i split %j asks for %j, and never rounds up', (total, split, amounts) => {
  expect(divide(total, split).map(({ amountSatang }) => amountSatang)).toEqual(amounts);
});

test('a dinner is split three ways from its payment, and settles to the satang', async () => {
  const [host, ann, ben, diner] = await Promise.all(
    [100_000, 50_000, 50_000, 0].map((satang) => server.addHolder(satang)),
  );
  const { transactionId } = await host.call(transfer, {
    toCardNo: diner.cardNo,
    amountSatang: 100_000,
    pinCode: host.pin,
  });
  const bill = { transactionId, split: { by: 'equally', people: 3 }, note: 'Dinner' };
  await refused(ask(host, { ...bill, totalSatang: 100_001 }), 'total_too_large');
  await refused(ask(diner, { ...bill, totalSatang: 100_000 }), 'transaction_not_found');
  const requestId = await ask(host, { ...bill, totalSatang: 100_000 });

  await refused(ann.call(payShare, { requestId, position: 1, pinCode: '000000' }), 'pin_wrong');
  await refused(pay(host, requestId), 'own_card');
  await refused(pay(diner, requestId, 3), 'request_not_found');
  await pay(ann, requestId, 1);
  await refused(pay(ben, requestId, 1), 'share_paid');
  await pay(ben, requestId, 2);

  expect(await Promise.all([host, ann, ben].map((one) => one.balance()))).toEqual([
    66_666, 16_667, 16_667,
  ]);
  const own = await host.call(getRequest, { requestId });
  expect([own.ownSatang, own.shares.map(({ paidBy }) => paidBy.en)]).toEqual([
    33_334,
    ['Test M.', 'Test M.'],
  ]);
  expect(own.shareLink).toMatch(/^\/\?next=%2Frequest%3Fid%3D[\w-]+&promo=\w+$/);
  const seen = await ann.call(getRequest, { requestId });
  expect([seen.shareLink, seen.shares.map(({ paidBy }) => Boolean(paidBy))]).toEqual([
    undefined,
    [true, false],
  ]);
  expect((await host.call(listRequests, {})).items).toMatchObject([{ requestId, note: 'Dinner' }]);
});

test('shares that make no sense are refused', async () => {
  const host = await server.addHolder();
  await refused(
    ask(host, { totalSatang: 2, split: { by: 'equally', people: 3 } }),
    'share_too_small',
  );
  await refused(
    ask(host, { totalSatang: 100, split: { by: 'amounts', shares: [{ amountSatang: 101 }] } }),
    'shares_exceed_total',
  );
  await refused(
    ask(await server.addMember({ tier: 'unverified' }), { totalSatang: 100 }),
    'verify_identity_first',
  );
});

test('the fraud rules leave shares out only up to a day’s total for the requester, and for the payer', async () => {
  async function isLeftOut(host, payer, totalSatang) {
    await pay(payer, await ask(host, { totalSatang }), 1);
    return outflows.findLast(({ memberId }) => memberId === payer.id).requested;
  }
  const host = await server.addHolder();
  const collected = [];
  for (const satang of [200_001, 200_000, 200_000, 200_000, 199_999, 1])
    collected.push(await isLeftOut(host, await server.addHolder(satang), satang));
  expect(collected).toEqual([false, true, true, true, true, false]);

  const mule = await server.addHolder(400_000);
  const passedOn = [];
  for (const satang of [150_000, 50_000, 150_000])
    passedOn.push(await isLeftOut(await server.addHolder(), mule, satang));
  expect(passedOn).toEqual([true, true, false]);
});

test('a mobile number finds only a member who has chosen that', async () => {
  const [from, to] = await Promise.all([server.addHolder(1000), server.addHolder()]);
  const order = { toCardNo: `+66 ${to.mobile.slice(1)}`, amountSatang: 100 };
  await refused(from.call(quoteTransfer, order), 'mobile_not_found');
  await refused(from.call(quoteTransfer, { ...order, toCardNo: '0999999999' }), 'mobile_not_found');
  await to.call(setReceiving, { paidByMobile: true });
  await from.call(transfer, { ...order, pinCode: from.pin });
  expect(await to.balance()).toBe(100);
});

test.runIf(hasPostgres()).each([
  ['paid by two at once', (host, [ann, ben], id) => [pay(ann, id), pay(ben, id)]],
  ['paid twice at once by one', (host, [ann], id) => [pay(ann, id), pay(ann, id)]],
  [
    'paid while it is cancelled',
    (host, [ann], requestId) => [pay(ann, requestId), host.call(cancelShares, { requestId })],
  ],
])('a share that is %s moves money at most once', async (_name, start) => {
  const [host, ...friends] = await Promise.all(
    [0, 5000, 5000].map((satang) => server.addHolder(satang)),
  );
  const requestId = await ask(host, { totalSatang: 1000 });
  const lock = `select from wallet.shares where request_id = '${requestId}' for no key update`;
  const outcomes = await pileUp(server.db, lock, 2, () =>
    Promise.allSettled(start(host, friends, requestId)),
  );

  const [status] = await statuses(host, requestId);
  const refusals = outcomes.flatMap(({ reason }) => reason?.code ?? []);
  expect([refusals, await host.balance()]).toEqual([
    [`share_${status}`],
    status === 'paid' ? 1000 : 0,
  ]);
});

test('a share can be cancelled alone, and the rest expire', async () => {
  const [host, ann] = await Promise.all([server.addHolder(), server.addHolder(5000)]);
  const requestId = await ask(host, {
    totalSatang: 400,
    split: { by: 'equally', people: 4 },
    days: 1,
  });
  await pay(ann, requestId, 1);
  await refused(host.call(cancelShares, { requestId, position: 1 }), 'share_paid');
  await host.call(cancelShares, { requestId, position: 2 });
  await refused(pay(ann, requestId, 2), 'share_cancelled');

  server.clock.advance(DAY_MS);
  const late = await server.addHolder(5000);
  await refused(pay(late, requestId, 3), 'share_expired');
  expect(await statuses(late, requestId)).toEqual(['paid', 'cancelled', 'expired']);
});

const DINNER = {
  lines: [
    { name: 'Soup', amountSatang: 32_000, portions: 3 },
    { name: 'Noodles', amountSatang: 14_500 },
    { name: 'Crab', amountSatang: 38_500 },
    { name: 'Tea', amountSatang: 18_000, portions: 3 },
  ],
  discountSatang: 5000,
  serviceSatang: 9800,
  vatSatang: 7546,
};
const bill = async (host, receipt = DINNER, totalSatang = 115_346) =>
  (await host.call(splitReceipt, { receipt, totalSatang })).requestId;
const tick = async (member, requestId, ticks) =>
  (await member.call(tickDishes, { requestId, ticks })).share;
const payTicked = (payer, requestId, share) =>
  payer.call(payShare, { requestId, ...share, pinCode: payer.pin });
const table = () => Promise.all([0, 100_000, 100_000].map((satang) => server.addHolder(satang)));

test('a receipt’s lines cost its total exactly, and its portions never more', () => {
  const satang = fc.integer({ min: 1, max: 100_000_000 });
  const line = fc.record({ amountSatang: satang, portions: fc.integer({ min: 1, max: 30 }) });
  const lines = fc.array(line, { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(
      fc.record({ lines, serviceSatang: satang, vatSatang: satang, vatIncluded: fc.boolean() }),
      (made) => {
        const receipt = { ...made, discountSatang: made.lines[0].amountSatang, roundingSatang: 0 };
        const costs = costsOf(receipt);
        const food = receipt.lines.reduce((sum, { amountSatang }) => sum + amountSatang, 0);
        expect(costs.reduce((sum, cost) => sum + cost)).toBe(totalOf(receipt));
        for (const [at, { amountSatang, portions }] of receipt.lines.entries()) {
          expect(Math.abs(costs[at] - (amountSatang / food) * totalOf(receipt))).toBeLessThan(
            1.001,
          );
          const one = costOfTicks(
            receipt,
            costs.map((_cost, other) => Number(other === at)),
          );
          expect(costs[at] - one * portions).toSatisfy((odd) => odd >= 0 && odd < portions);
        }
      },
    ),
  );
});

test('a receipt must add up, with its VAT on top or within', async () => {
  const host = await server.addHolder();
  await refused(bill(host, DINNER, 115_345), 'receipt_unbalanced');
  await refused(bill(host, { ...DINNER, vatIncluded: true }), 'receipt_unbalanced');
  await refused(bill(host, { ...DINNER, roundingSatang: -346 }, 115_000), 'invalid_input');
  await refused(bill(host, { ...DINNER, discountSatang: 300_000 }), 'receipt_unbalanced');
  await bill(host, { ...DINNER, vatIncluded: true }, 107_800);
  await bill(host, { ...DINNER, roundingSatang: -46 }, 115_300);
  expect((await host.call(listRequests, {})).items.map(({ askedSatang }) => askedSatang)).toEqual([
    115_300, 107_800,
  ]);
});

test('friends tick their dishes, and each pays what they were shown', async () => {
  const [host, ann, ben] = await table();
  const requestId = await bill(host);
  // Of ฿1,153.46, the soup bears 358.36, the noodles 162.38, the crab 431.15 and the tea 201.57.
  const anns = await tick(ann, requestId, [1, 1, 0, 1]);
  expect(anns).toEqual({ position: 1, amountSatang: 11_945 + 16_238 + 6719 });
  await refused(tick(ben, requestId, [1, 1, 0, 0]), 'dish_taken');
  await refused(tick(ben, requestId, [1]), 'invalid_input');
  const bens = await tick(ben, requestId, [1, 0, 1, 1]);
  await refused(tick(host, requestId, [2, 0, 0, 1]), 'dish_taken');
  expect(await tick(host, requestId, [1, 0, 0, 1])).toBeUndefined();

  await refused(payTicked(ben, requestId, anns), 'request_not_found');
  await refused(pay(ann, requestId), 'share_changed');
  await payTicked(ann, requestId, anns);
  await refused(payTicked(ann, requestId, anns), 'share_paid');
  await refused(host.call(divideDish, { requestId, line: 0, portions: 4 }), 'dish_paid');

  await host.call(divideDish, { requestId, line: 2, portions: 2 });
  await refused(payTicked(ben, requestId, bens), 'share_changed');
  await payTicked(ann, requestId, await tick(ann, requestId, [0, 0, 1, 0]));
  await payTicked(ben, requestId, { position: 2, amountSatang: 11_945 + 21_557 + 6719 });

  const own = await host.call(getRequest, { requestId });
  expect([await host.balance(), own.ownSatang]).toEqual([96_680, 115_346 - 96_680]);
  expect([await ann.balance(), await ben.balance()]).toEqual([43_541, 59_779]);
  const seen = await ben.call(getRequest, { requestId });
  expect(seen.shares.map(({ ticked }) => Boolean(ticked.by))).toEqual([false, true, false]);
});

test('a dish’s name cannot turn its price round, and a share too small to pay keeps no dish', async () => {
  const [host, ann] = await table();
  const named = (name) => ({ lines: [{ name, amountSatang: 20, portions: 30 }] });
  await refused(bill(host, named('\u202e \u2067'), 20), 'invalid_input');
  const requestId = await bill(host, named('\u202eIce\u200f'), 20);
  await refused(tick(ann, requestId, [1]), 'share_too_small');
  const { dishes, shares } = await ann.call(getRequest, { requestId });
  expect([dishes.receipt.lines[0].name, shares]).toEqual(['Ice', []]);
});

test('a dish is not divided so finely that a share of it could not be paid', async () => {
  const [host, ann] = await table();
  const requestId = await bill(host, { lines: [{ name: 'Ice', amountSatang: 20 }] }, 20);
  await tick(ann, requestId, [1]);
  await refused(host.call(divideDish, { requestId, line: 0, portions: 30 }), 'share_too_small');
  const { dishes, shares } = await ann.call(getRequest, { requestId });
  expect([dishes.receipt.lines[0].portions, shares[0].amountSatang]).toEqual([1, 20]);
});

test('unticking or cancelling frees a dish, and closing the bill ends the ticking', async () => {
  const [host, ann, ben] = await table();
  const requestId = await bill(host);
  await tick(ann, requestId, [0, 0, 1, 0]);
  await tick(ann, requestId, [0, 0, 0, 0]);
  const bens = await tick(ben, requestId, [3, 0, 1, 0]);
  await refused(host.call(divideDish, { requestId, line: 0, portions: 2 }), 'portions_ticked');
  await host.call(cancelShares, { requestId, position: bens.position });
  await refused(payTicked(ben, requestId, bens), 'share_cancelled');
  const anns = await tick(ann, requestId, [0, 0, 1, 0]);

  await host.call(cancelShares, { requestId });
  await refused(payTicked(ann, requestId, anns), 'share_cancelled');
  await refused(tick(ben, requestId, [1, 0, 0, 0]), 'share_expired');
  await refused(tick(ben, await ask(host, { totalSatang: 100 }), []), 'request_not_found');
});

test.runIf(hasPostgres())('of two who tick the last portion at once, one gets it', async () => {
  const [host, ...friends] = await table();
  const requestId = await bill(host);
  const lock = `select from wallet.requests where id = '${requestId}' for update`;
  const outcomes = await pileUp(server.db, lock, 2, () =>
    Promise.allSettled(friends.map((friend) => tick(friend, requestId, [0, 0, 1, 0]))),
  );
  expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(['dish_taken']);
});
