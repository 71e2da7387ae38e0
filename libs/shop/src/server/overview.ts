import type { Extension } from '@krapao/db';
import { addQueue, addToSearch } from '@krapao/staff/server';
import { eq } from 'drizzle-orm';
import { isLow } from './catalogue/stock';
import { findOrders } from './orders/search-orders';
import { orders, returns, variants } from './schema';
import { t } from './texts';

const roles = ['shop'] as const;

const waitingAs = (status: 'paid' | 'packed'): Extension =>
  addQueue({
    label: t(`overview.${status}`),
    link: `/orders?status=${status}`,
    roles,
    table: orders,
    where: eq(orders.status, status),
    since: orders.placedAt,
  });

export const overview: Extension[] = [
  waitingAs('paid'),
  waitingAs('packed'),
  addQueue({
    label: t('overview.returns'),
    link: '/orders?status=returning',
    roles,
    table: returns,
    where: eq(returns.status, 'requested'),
    since: returns.askedAt,
  }),
  addQueue({
    label: t('overview.lowStock'),
    link: '/products?stock=low',
    roles,
    table: variants,
    where: isLow,
  }),
  addToSearch({
    kind: t('timeline.order'),
    roles,
    find: async (tx, { text: search }) =>
      (await findOrders(tx, { search })).items.map(({ id, recipient }) => ({
        title: `${id} · ${recipient}`,
        link: `/orders/${id}`,
      })),
  }),
];
