import type { Queryable } from '@krapao/db';
import { maskedName } from '@krapao/member/server';
import { members } from '@krapao/member/server/schema';
import type { CallOutput } from '@krapao/protocol';
import { eq } from 'drizzle-orm';
import type { listMyStores } from '../../contract';
import { stores } from '../schema';

/** The port to what a member has earned as their owners' recommender, by store id. */
export type BonusByStore = (db: Queryable, memberId: string) => Promise<Map<string, number>>;

/** One that no longer sells stays while it accounts for a bonus, so that the total is whole. */
export async function referredStores(
  db: Queryable,
  memberId: string,
  bonusByStore?: BonusByStore,
): Promise<CallOutput<typeof listMyStores>['referred']> {
  const earned = await bonusByStore?.(db, memberId);
  const rows = await db
    .select({ store: stores, owner: members })
    .from(stores)
    .innerJoin(members, eq(members.id, stores.ownerId))
    .where(eq(members.recommenderId, memberId));
  return rows
    .filter(
      ({ store }) => earned?.get(store.id) || (store.verification === 'verified' && !store.shutAt),
    )
    .map(({ store: { id, name }, owner }) => ({
      ...{ storeId: id, name, owner: maskedName(owner) },
      bonusHundredths: earned?.get(id) ?? 0,
    }))
    .sort((a, b) => b.bonusHundredths - a.bonusHundredths);
}
