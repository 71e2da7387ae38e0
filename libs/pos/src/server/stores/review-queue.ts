import type { Extension } from '@krapao/db';
import { addQueue } from '@krapao/staff/server';
import { eq } from 'drizzle-orm';
import { stores } from '../schema';
import { t } from '../texts';

export const reviewQueue: Extension = addQueue({
  label: t('overview.pending'),
  link: '/stores?status=pending',
  roles: ['shop'],
  table: stores,
  where: eq(stores.verification, 'pending'),
});
