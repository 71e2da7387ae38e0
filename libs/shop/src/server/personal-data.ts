import type { PersonalData } from '@krapao/http';
import { and, eq, inArray, or } from 'drizzle-orm';
import { orderView } from '../contract';
import { readAddressBook } from './addresses/address-book';
import type { Context } from './context';
import { isReturning } from './orders/rows';
import { viewOrder } from './orders/view';
import { addresses, orders, returns } from './schema';
import { t } from './texts';

const OPEN_ORDER = {
  text: t('deletion.orderOpen'),
  wayOut: { to: '/purchase_history' as const, label: t('deletion.seeOrders') },
};

export function shopPersonalData(context: Context): PersonalData {
  return {
    tables: {
      'shop.addresses': { export: 'included', erase: 'deleted' },
      'shop.orders': {
        export: 'included',
        erase: {
          kept: 'Tax law keeps a sale and the buyer on its invoice. The recipient is erased.',
        },
      },
    },
    async export(db, memberId) {
      const own = await db
        .select()
        .from(orders)
        .where(eq(orders.memberId, memberId))
        .orderBy(orders.id);
      const views = [];
      for (const order of own) views.push(orderView.parse(await viewOrder(db, context, order)));
      return { addresses: await readAddressBook(db, context.keys, memberId), orders: views };
    },
    async blockers(db, memberId) {
      const isOpen = or(
        inArray(orders.status, ['waiting', 'paid', 'packed', 'shipped']),
        isReturning,
      );
      return (await db.$count(orders, and(eq(orders.memberId, memberId), isOpen))) > 0
        ? [OPEN_ORDER]
        : [];
    },
    async erase(tx, memberId) {
      const own = eq(orders.memberId, memberId);
      const ids = tx.select({ id: orders.id }).from(orders).where(own);
      await tx.delete(addresses).where(eq(addresses.memberId, memberId));
      await tx.update(returns).set({ reason: '', answer: '' }).where(inArray(returns.orderId, ids));
      await tx.update(orders).set({ shipTo: null, tracking: null }).where(own);
    },
  };
}
