import { auditModules, setRestoreHold } from '@krapao/http';
import { afterAll, expect, test } from 'vitest';
import { cancelOrder, getOrder } from '../../contract';
import { bootShop } from '../../testing';
import { taxDocumentSeries } from './numbering';

const server = await bootShop();
afterAll(() => server.stop());
const { db } = server;
const series = taxDocumentSeries.value;

test('after a restore a paid order waits for its invoice, whose number follows the lost ones', async () => {
  const product = await server.addProduct(10_000, 5);
  const buyer = await server.addBuyer();
  await server.order(buyer, [product], { choice: { source: 'card' } });
  const { orderId: id } = await server.order(buyer, [product], { choice: { source: 'promptpay' } });
  const { payment } = await buyer.call(getOrder, { id });
  await server.payOutside(buyer, payment.id, { callback: 'never' });
  const numbers = async () =>
    (await db.query('select number from shop.documents order by number desc')).map(({ number }) =>
      number.replace(/\d{4}-0*/, ' '),
    );

  await db.transaction((tx) => setRestoreHold(tx, true, 'test'));
  server.clock.advance(120_000);
  await server.sweepPayments();
  await server.runSchedule('shop.issue-held-documents');
  expect((await server.payments.read(db, payment.id)).status).toBe('completed');
  expect([await numbers(), await auditModules(db, server.modules)]).toEqual([['INV 1'], []]);

  const [invoices, creditNotes] = await series.list(db, db.now());
  expect([invoices.last, creditNotes.last]).toEqual([1, 0]);
  await db.transaction(async (tx) => {
    await series.resume(tx, invoices.series, 7);
    await series.resume(tx, creditNotes.series, 2);
    await setRestoreHold(tx, false, 'test');
  });
  await buyer.call(cancelOrder, { id });
  expect(await numbers()).toEqual(['INV 1']);
  await server.runSchedule('shop.issue-held-documents');
  expect(await numbers()).toEqual(['INV 8', 'INV 1', 'CN 3']);
});
