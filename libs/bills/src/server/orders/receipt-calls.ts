import { beforeCursor, handle, type Handler, PHONE_PAGE, toPage } from '@krapao/http';
import { requireMember } from '@krapao/member/server';
import { maskMobile } from '@krapao/thai';
import { and, desc, eq } from 'drizzle-orm';
import { getOrder, listOrders, type OrderRow } from '../../contract';
import { billsErrors } from '../../contract/errors';
import { readBiller, viewBiller } from '../catalogue/billers';
import type { Context } from '../context';
import { type Biller, billers, type Order, orders } from '../schema';
import { isStuck } from './sweep';
import { referencesOf } from './words';

/** A member's own number leaves the server masked, here as everywhere. */
function rowOf(order: Order, { product }: Biller, ownMobile: string): OrderRow {
  const { id: transactionId, kind, status, amountSatang, feeSatang } = order;
  const references = referencesOf(order).map((one) =>
    kind === 'mobile' && one && one === ownMobile ? maskMobile(one) : one,
  );
  return {
    transactionId,
    kind,
    status,
    amountSatang,
    feeSatang,
    references,
    name: product.name,
    at: order.createdAt.toISOString(),
  };
}

export function receiptCalls({ payments }: Context): Handler[] {
  return [
    handle(listOrders, async ({ db, caller: { memberId }, input: { kind, cursor } }) => {
      const { mobile } = await requireMember(db, memberId);
      const rows = await db
        .select({ order: orders, biller: billers })
        .from(orders)
        .innerJoin(billers, eq(billers.id, orders.billerId))
        .where(
          and(
            eq(orders.memberId, memberId),
            kind && eq(orders.kind, kind),
            beforeCursor(orders.position, cursor),
          ),
        )
        .orderBy(desc(orders.position))
        .limit(PHONE_PAGE + 1);
      const { items, nextCursor } = toPage(rows, PHONE_PAGE, ({ order }) => order.position);
      return { items: items.map(({ order, biller }) => rowOf(order, biller, mobile)), nextCursor };
    }),

    handle(getOrder, async ({ db, caller: { memberId }, input }) => {
      const [order] = await db
        .select()
        .from(orders)
        .where(and(eq(orders.id, input.transactionId), eq(orders.memberId, memberId)));
      if (!order) throw billsErrors.refusal('order_not_found');
      const biller = await readBiller(db, order.billerId);
      const { source, pointsHundredths, parties } = await payments.read(db, order.paymentId);
      return {
        ...rowOf(order, biller, (await requireMember(db, memberId)).mobile),
        biller: viewBiller(biller),
        from: parties?.from,
        source,
        pointsHundredths,
        failure: order.failure,
        isStuck: isStuck(order),
        receiptNo: order.receiptNo,
      };
    }),
  ];
}
