import type { Queryable } from '@krapao/db';
import { vatIn } from '@krapao/payments/server';
import { eq, inArray } from 'drizzle-orm';
import type { OrderView } from '../../contract';
import type { Context } from '../context';
import { documents, type Order, products, returns } from '../schema';
import { readReturnAddress } from '../settings';

type Summary<Row> = Omit<Row, 'placedAt'> & { placedAt: string };

/** With each product's present picture, since the one it was bought with may have been discarded. */
export async function summariesOf<Row extends Pick<Order, 'lines' | 'placedAt'>>(
  db: Queryable,
  rows: Row[],
): Promise<Summary<Row>[]> {
  const ids = rows.flatMap(({ lines }) => lines.map(({ productId }) => productId));
  const { id, pictureIds } = products;
  const found = await db.select({ id, pictureIds }).from(products).where(inArray(id, ids));
  const pictures = new Map(found.map((product) => [product.id, product.pictureIds[0]]));
  return rows.map((row) => ({
    ...row,
    placedAt: row.placedAt.toISOString(),
    lines: row.lines.map((line) => ({ ...line, pictureId: pictures.get(line.productId) ?? null })),
  }));
}

export async function viewOrder(
  db: Queryable,
  { payments }: Context,
  order: Order,
): Promise<OrderView> {
  const payment = await payments.read(db, order.paymentId);
  const asked = await db
    .select()
    .from(returns)
    .where(eq(returns.orderId, order.id))
    .orderBy(returns.id);
  const [summary] = await summariesOf(db, [order]);
  const { status, returnUntil } = order;
  return {
    ...(summary as Summary<Order>),
    vatSatang: vatIn(order.totalSatang, order.vatBasisPoints),
    returnUntil: returnUntil?.toISOString() ?? null,
    refunds: await payments.readRefunds(db, order.paymentId),
    refundableUntil: payment.refundableUntil?.toISOString() ?? null,
    returnTo: await readReturnAddress(db),
    canReturn:
      status === 'delivered' &&
      returnUntil !== null &&
      db.now() < returnUntil &&
      asked.every((one) => one.status !== 'requested'),
    payment: {
      ...payment,
      route: payments.stepOf(payment).route,
      expiresAt: payment.expiresAt.toISOString(),
    },
    documents: await db
      .select()
      .from(documents)
      .where(eq(documents.orderId, order.id))
      .orderBy(documents.issuedAt, documents.number),
    returns: asked.map((one) => ({ ...one, askedAt: one.askedAt.toISOString() })),
  };
}
