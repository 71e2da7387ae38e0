import type { Extension } from '@krapao/db';
import { addTile } from '@krapao/staff/server';
import { gt } from 'drizzle-orm';
import { jobs } from '../schema';
import { t } from '../texts';

export const costTile: Extension = addTile({
  key: 'ai-tools.cost',
  group: 'ai',
  label: t('overview.cost'),
  unit: 'baht',
  roles: ['finance'],
  table: jobs,
  where: gt(jobs.costSatang, 0),
  at: jobs.createdAt,
  value: jobs.costSatang,
  id: jobs.id,
  title: jobs.tool,
});
