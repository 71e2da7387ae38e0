import type { Extension } from '@krapao/db';
import { addQueue, addToSearch } from '@krapao/staff/server';
import { inArray, isNull, sql } from 'drizzle-orm';
import { returns } from '../refunds/schema';
import { awaitsStaff } from '../slips/awaits-staff';
import { slips } from '../slips/schema';
import { t } from '../texts';
import { exceptions } from './schema';

const roles = ['finance'] as const;

export const overview: Extension[] = [
  addQueue({
    label: t('overview.slips'),
    link: '/slips',
    roles,
    table: slips,
    where: awaitsStaff,
    since: slips.at,
  }),
  addQueue({
    label: t('overview.refunds'),
    link: '/refunds',
    roles,
    table: returns,
    where: inArray(returns.status, ['manual', 'refused', 'unknown']),
    since: returns.createdAt,
  }),
  addQueue({
    label: t('overview.exceptions'),
    link: '/reconciliation',
    roles,
    table: exceptions,
    where: isNull(exceptions.resolution),
    since: sql`(${exceptions.day} + 1)::timestamp at time zone 'Asia/Bangkok'`,
  }),
  addToSearch({
    kind: t('overview.payment'),
    roles,
    async find(tx, { code }) {
      const found = await tx.query<{ id: string }>(
        `select id from payments.payments where id = $1
         union select payment_id from payments.charges where reference = $1
         union select c.payment_id from payments.receipts r join payments.charges c on c.reference = r.charge_reference
                where upper(r.provider_ref) = $1`,
        [code],
      );
      return found.map(({ id }) => ({ title: id, link: `/payments?search=${id}` }));
    },
  }),
];
