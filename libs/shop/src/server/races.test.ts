import { pileUp } from '@krapao/db/testing';
import { hasPostgres } from '@krapao/testing';
import { MINUTE_MS } from '@krapao/thai';
import { getInstructions } from '@krapao/payments/contract';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { cancelOrder, getOrder } from '../contract';
import { refundPart } from '../contract/staff-orders';
import { bootShop } from '../testing';

describe.runIf(hasPostgres())('on PostgreSQL', () => {
  let server;
  beforeAll(async () => {
    server = await bootShop({ engine: 'postgres' });
  }, 60_000);
  afterAll(() => server.stop());

  const byCard = { choice: { source: 'card' } };
  const mixed = { choice: { source: 'promptpay', pointsSatang: 3000 } };
  const UNTOUCHED = { card: 500_000, points: 500_000 };
  const outcomesOf = (calls) =>
    Promise.all(
      calls.map((call) =>
        call.then(
          () => 'done',
          ({ code }) => code,
        ),
      ),
    );
  const lockOf = (table, id) => `select from shop.${table} where id = ${id} for no key update`;
  const statusOf = async (buyer, { orderId }) =>
    (await buyer.call(getOrder, { id: orderId })).status;

  test('of two buyers of the last item one gets it, and the other pays nothing', async () => {
    const product = await server.addProduct(10_000, 1);
    const buyers = [await server.addBuyer(), await server.addBuyer()];
    const outcomes = await pileUp(server.db, lockOf('products', product.id), 2, () =>
      outcomesOf(buyers.map((buyer) => server.order(buyer, [product], byCard))),
    );
    expect(outcomes.toSorted()).toEqual(['done', 'out_of_stock']);
    expect(await buyers[outcomes.indexOf('out_of_stock')].balances()).toEqual(UNTOUCHED);
    expect(await server.stockOf(product)).toBe(0);
  });

  test('parallel orders leave no gap or repeat in the invoice numbers', async () => {
    const sales = [];
    for (let count = 0; count < 8; count++) {
      // Every fourth costs more than the card holds.
      sales.push([await server.addBuyer(), await server.addProduct(count % 4 ? 1000 : 900_000, 1)]);
    }
    const outcomes = await pileUp(server.db, 'select from shop.serials for update', 6, () =>
      outcomesOf(sales.map(([buyer, product]) => server.order(buyer, [product], byCard))),
    );
    expect(outcomes.filter((outcome) => outcome !== 'done')).toEqual([
      'card_insufficient',
      'card_insufficient',
    ]);
    const rows = await server.db.query('select number from shop.documents order by number');
    expect(rows.map(({ number }) => Number(number.slice(-6)))).toEqual([1, 2, 3, 4, 5, 6, 7]);
  });

  test('a mixed payment that is cancelled twice frees its points and stock once', async () => {
    const product = await server.addProduct(10_000, 5);
    const buyer = await server.addBuyer();
    const { orderId: id } = await server.order(buyer, [product], mixed);
    expect([await server.stockOf(product), (await buyer.balances()).points]).toEqual([4, 497_000]);
    const outcomes = await pileUp(server.db, lockOf('orders', id), 2, () =>
      outcomesOf([1, 2].map(() => buyer.call(cancelOrder, { id }))),
    );
    expect(outcomes.toSorted()).toEqual(['done', 'order_moved_on']);
    expect([await server.stockOf(product), await buyer.balances()]).toEqual([5, UNTOUCHED]);
  });

  test('two colleagues make the same refund once', async () => {
    const buyer = await server.addBuyer();
    const { orderId: id } = await server.order(buyer, [await server.addProduct(10_000, 5)], byCard);
    const refund = { id, amountSatang: 1000, reason: 'Late', refundedSatang: 0 };
    const outcomes = await pileUp(server.db, lockOf('orders', id), 2, () =>
      outcomesOf([1, 2].map(() => server.staff.call(refundPart, refund))),
    );
    expect(outcomes.toSorted()).toEqual(['done', 'order_changed']);
    expect((await buyer.balances()).card).toBe(487_000);
  });

  test('money after the timeout fulfils the order while the item lasts, and then goes back', async () => {
    const product = await server.addProduct(10_000, 2);
    const late = [];
    for (const buyer of [await server.addBuyer(), await server.addBuyer()]) {
      const placed = await server.order(buyer, [product], mixed);
      const { chargeReference: reference } = await server.payments.read(
        server.db,
        placed.paymentId,
      );
      await buyer.call(getInstructions, { reference });
      late.push({ buyer, placed, reference });
    }
    server.clock.advance(16 * MINUTE_MS);
    await server.sweepPayments();
    await server.sweepPayments();
    expect([await server.stockOf(product), await late[0].buyer.balances()]).toEqual([2, UNTOUCHED]);
    await server.order(await server.addBuyer(), [product], byCard);

    for (const { reference } of late)
      await fetch(`${server.url}/sandbox/scb/pay`, {
        method: 'POST',
        body: new URLSearchParams({ reference }),
      });
    await pileUp(server.db, lockOf('products', product.id), 2, () =>
      Promise.all([server.runJobs(), server.runJobs()]),
    );
    const endings = {};
    for (const { buyer, placed } of late)
      endings[await statusOf(buyer, placed)] = await buyer.balances();
    expect(endings).toEqual({
      paid: { card: 500_000, points: 497_000 },
      timeout: { card: 511_000, points: 500_000 },
    });
    expect(await server.stockOf(product)).toBe(0);
  });

  test.each(['products', 'variants'])(
    'late money goes back where its row in %s was taken off sale',
    async (table) => {
      const product = await server.addProduct(10_000, 1);
      const buyer = await server.addBuyer();
      const placed = await server.order(buyer, [product], { choice: { source: 'promptpay' } });
      const { chargeReference: reference } = await server.payments.read(
        server.db,
        placed.paymentId,
      );
      await buyer.call(getInstructions, { reference });
      server.clock.advance(16 * MINUTE_MS);
      await server.sweepPayments();
      await server.sweepPayments();
      const [column, id] =
        table === 'products' ? ['on_sale', product.id] : ['listed', product.variantId];
      await server.db.query(`update shop.${table} set ${column} = false where id = $1`, [id]);

      const body = new URLSearchParams({ reference });
      await fetch(`${server.url}/sandbox/scb/pay`, { method: 'POST', body });
      await server.runJobs();
      expect(await statusOf(buyer, placed)).toBe('timeout');
      expect((await buyer.balances()).card).toBe(514_000);
    },
  );
});
