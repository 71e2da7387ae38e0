import type { Extension } from '@krapao/db';
import { addQueue } from '@krapao/staff/server';
import { eq, sql } from 'drizzle-orm';
import { cases } from '../schema';
import { t } from '../texts';

export const reviewQueue: Extension = addQueue({
  label: t('overview.waiting'),
  link: '/identity',
  roles: ['kyc'],
  table: cases,
  where: eq(cases.status, 'pending'),
  since: sql`to_timestamp(${cases.submittedMs} / 1000.0)`,
});
