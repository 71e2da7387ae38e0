import type { Queryable } from '@krapao/db';
import type { DeletionBlocker, ServerModule } from '@krapao/http';
import { accountsView } from '@krapao/ledger';
import { and, eq, gt } from 'drizzle-orm';
import { t } from '../texts';

const VALUE_LEFT: DeletionBlocker = {
  text: t('deletion.valueLeft'),
  wayOut: { to: '/help', label: t('deletion.contactSupport') },
};

export async function findBlockers(
  db: Queryable,
  modules: readonly ServerModule[],
  memberId: string,
): Promise<DeletionBlocker[]> {
  const blockers: DeletionBlocker[] = [];
  for (const { personalData } of modules) {
    blockers.push(...((await personalData?.blockers?.(db, memberId)) ?? []));
  }
  if (blockers.length > 0) return blockers;

  // For value that no module speaks for, as when its domain is not running.
  const funded = and(eq(accountsView.ownerId, memberId), gt(accountsView.balance, 0));
  return (await db.$count(accountsView, funded)) > 0 ? [VALUE_LEFT] : [];
}
