import type { Extension } from '@krapao/db';
import { addQueue } from '@krapao/staff/server';
import { and, eq, isNotNull } from 'drizzle-orm';
import { payoutAccounts, payouts } from './schema';
import { t } from './texts';

export const staffQueues: Extension[] = [
  addQueue({
    label: t('overview.stuckPayouts'),
    link: '/payouts?status=pending',
    roles: ['finance'],
    table: payouts,
    where: and(eq(payouts.status, 'pending'), isNotNull(payouts.stuckAt)),
    since: payouts.createdAt,
  }),
  addQueue({
    label: t('overview.accounts'),
    link: '/payout-accounts',
    roles: ['finance'],
    table: payoutAccounts,
    where: eq(payoutAccounts.status, 'pending'),
    since: payoutAccounts.savedAt,
  }),
];
