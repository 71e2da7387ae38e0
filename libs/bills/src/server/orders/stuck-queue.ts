import type { Extension } from '@krapao/db';
import { addQueue } from '@krapao/staff/server';
import { and, eq, isNotNull } from 'drizzle-orm';
import { orders } from '../schema';
import { t } from '../texts';

export const stuckQueue: Extension = addQueue({
  label: t('overview.stuck'),
  link: '/bill-orders?status=stuck',
  roles: ['finance'],
  table: orders,
  where: and(eq(orders.status, 'pending'), isNotNull(orders.stuckAt)),
  since: orders.createdAt,
});
