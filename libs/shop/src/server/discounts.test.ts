import { NO_COUPONS } from '@krapao/payments/server';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { getOrder, placeOrder, quoteCart, requestReturn } from '../contract';
import * as desk from '../contract/staff-orders';
import { bootShop } from '../testing';

/** A code is the satang that it takes off the goods. */
function discountOf(code, { goodsSatang: goods }) {
  const goodsSatang = Math.min(Number(code), goods - 100);
  return {
    code,
    name: { th: 'ลด', en: 'Off' },
    savingSatang: goodsSatang,
    goodsSatang,
    deliverySatang: 0,
  };
}
const server = await bootShop({
  coupons: {
    ...NO_COUPONS,
    vet: async () => undefined,
    quote: async (_db, _memberId, basket, code) => ({
      coupon: discountOf(code, basket),
      offer: null,
    }),
    use: (_tx, { code, basket }, pay) => pay(discountOf(code, basket)),
  },
});
afterAll(() => server.stop());
const { db, staff } = server;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const products = [];
for (const price of [333, 1999, 4101]) products.push(await server.addProduct(price, 1000));
const buyer = await server.addBuyer();

test('an order’s credit notes undo its discounted invoice exactly, in whatever order its goods come back', async () => {
  const orders = fc.record({
    quantities: fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 3 }),
    off: fc.integer({ min: 1, max: 9000 }),
    picks: fc.infiniteStream(fc.nat()),
  });
  const property = fc.asyncProperty(orders, async ({ quantities, off, picks }) => {
    const lines = quantities.map((quantity, at) => ({
      variantId: products[at].variantId,
      quantity,
    }));
    const cart = { lines, delivery: 'standard', couponCode: String(off) };
    const quote = await buyer.call(quoteCart, cart);
    expect(sum(quote.lines.map((line) => line.discountSatang))).toBe(quote.discountSatang);
    const choice = { source: 'card', pointsSatang: 77 };
    const { orderId: id } = await buyer.call(placeOrder, {
      ...cart,
      ...quote,
      choice,
      shipAddressId: buyer.shipAddressId,
      pinCode: buyer.pin,
    });
    await staff.call(desk.markPacked, { id });
    await staff.call(desk.markShipped, { id, carrier: 'Post', number: '1' });
    await staff.call(desk.markDelivered, { id });

    for (let kept = lines; kept.length > 0; kept = kept.filter(({ quantity }) => quantity > 0)) {
      const line = kept[picks.next().value % kept.length];
      const quantity = 1 + (picks.next().value % line.quantity);
      await buyer.call(requestReturn, { id, items: [{ ...line, quantity }], reason: 'Broken' });
      const returnId = (await buyer.call(getOrder, { id })).returns.at(-1).id;
      await staff.call(desk.approveReturn, { id, returnId, restock: true });
      line.quantity -= quantity;
    }

    const [invoice, ...notes] = await db.query(
      `select total_satang as total, vat_satang as vat, lines from shop.documents where order_id = $1 order by kind desc`,
      [id],
    );
    const amountsOf = (documents) => {
      const byText = {};
      for (const { text, quantity, unitSatang } of documents.flatMap((document) => document.lines))
        byText[text] = (byText[text] ?? 0) + quantity * unitSatang;
      return byText;
    };
    expect([invoice.total, invoice.vat]).toEqual([quote.totalSatang, quote.vatSatang]);
    expect(sum(Object.values(amountsOf([invoice])))).toBe(invoice.total);
    expect([sum(notes.map(({ total }) => total)), sum(notes.map(({ vat }) => vat))]).toEqual([
      invoice.total,
      invoice.vat,
    ]);
    expect(amountsOf(notes)).toEqual(amountsOf([invoice]));
    expect(await buyer.balances()).toEqual({ card: 500_000, points: 500_000 });
  });
  await fc.assert(property, { numRuns: 8 });
}, 120_000);
