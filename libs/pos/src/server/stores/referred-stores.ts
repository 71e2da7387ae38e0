import type { Queryable } from '@krapao/db';
import { maskedName, memberProfile, membersView } from '@krapao/member/server';
import type { CallOutput } from '@krapao/protocol';
import { eq } from 'drizzle-orm';
import type { listMyStores } from '../../contract';
import type { PosPorts } from '../ports';
import { stores } from '../schema';

/** One that no longer sells stays while it accounts for a bonus, so that the total is whole. */
export async function referredStores(
  db: Queryable,
  memberId: string,
  ports: PosPorts,
): Promise<CallOutput<typeof listMyStores>['referred']> {
  const earned = await ports.bonusByStore?.(db, memberId);
  const rows = await db
    .select({ store: stores, owner: memberProfile })
    .from(stores)
    .innerJoin(membersView, eq(membersView.id, stores.ownerId))
    .where(eq(membersView.recommenderId, memberId));
  return rows
    .filter(
      ({ store }) => earned?.get(store.id) || (store.verification === 'verified' && !store.shutAt),
    )
    .map(({ store: { id, name }, owner }) => ({
      storeId: id,
      name,
      owner: maskedName(owner),
      bonusHundredths: earned?.get(id) ?? 0,
    }))
    .sort((a, b) => b.bonusHundredths - a.bonusHundredths);
}
