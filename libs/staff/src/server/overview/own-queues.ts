import type { Extension } from '@krapao/db';
import { STAFF_ROLES } from '@krapao/protocol';
import { and, eq, gt, isNull, ne } from 'drizzle-orm';
import { seenBy } from '../alerts/calls';
import { meantFor } from '../listing';
import { alerts, approvals } from '../schema';
import { t } from '../texts';
import { addQueue } from './waiting-work';

export const ownQueues: Extension[] = [
  addQueue({
    label: t('queues.approvals'),
    link: '/approvals',
    roles: STAFF_ROLES,
    table: approvals,
    where: (caller, now) =>
      and(
        meantFor(approvals.roles, caller),
        eq(approvals.status, 'pending'),
        gt(approvals.expiresAt, now),
        ne(approvals.requestedBy, caller.staffId),
      ),
    since: approvals.requestedAt,
  }),
  addQueue({
    label: t('queues.alerts'),
    link: '/alerts',
    roles: STAFF_ROLES,
    table: alerts,
    where: (caller) => and(seenBy(caller), isNull(alerts.acknowledgedAt)),
    since: alerts.raisedAt,
  }),
];
