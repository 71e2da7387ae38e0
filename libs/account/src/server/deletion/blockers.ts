import type { Queryable } from '@krapao/db';
import type { DeletionBlocker, ServerModule } from '@krapao/http';
import { accountsView } from '@krapao/ledger';
import { and, eq, gt } from 'drizzle-orm';

const VALUE_LEFT: DeletionBlocker = {
  text: {
    th: 'บัญชีของคุณยังมียอดคงเหลือ กรุณาติดต่อเจ้าหน้าที่เพื่อดำเนินการ',
    en: 'Your account still holds a balance. Our staff will help you settle it.',
  },
  wayOut: { to: '/help', label: { th: 'ติดต่อเจ้าหน้าที่', en: 'Contact support' } },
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
