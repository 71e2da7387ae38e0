import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { type Account, lockAccounts } from '@krapao/ledger';
import { promoAccountOf } from '@krapao/payments/server';
import { readSetting } from '@krapao/settings';
import { eq } from 'drizzle-orm';
import type { Award } from '../../contract/awards';
import { posErrors } from '../../contract/errors';
import type { Store } from '../schema';
import { posSettings } from '../settings';
import { lockStore } from '../stores/rows';
import { awards, type AwardRow } from './schema';

export const viewAward = ({
  id,
  status,
  amountSatang,
  receipt,
  pointsHundredths,
  costSatang,
  at,
}: AwardRow): Award => ({
  id,
  status,
  amountSatang,
  receipt,
  pointsHundredths,
  costSatang,
  createdAt: at.toISOString(),
});

/** With a store, another's award is not found. */
export async function requireAward(db: Queryable, id: string, storeId?: string): Promise<AwardRow> {
  const [found] = await db.select().from(awards).where(eq(awards.id, id));
  if (!found || found.storeId !== (storeId ?? found.storeId))
    throw posErrors.refusal('award_not_found');
  return found;
}

/** As it is once its store is locked. */
export async function lockAward(tx: Tx, id: string): Promise<[Store, AwardRow]> {
  const store = await lockStore(tx, { storeId: (await requireAward(tx, id)).storeId });
  return [store, await requireAward(tx, id)];
}

export async function updateAward(
  tx: Tx,
  id: string,
  values: Partial<Pick<AwardRow, 'status' | 'memberId' | 'mobileHash' | 'holdId' | 'journalId'>>,
): Promise<AwardRow> {
  return onlyRow(await tx.update(awards).set(values).where(eq(awards.id, id)).returning());
}

export const awardRateOf = async (db: Queryable, store: Store): Promise<number> =>
  store.awardBasisPoints ?? (await readSetting(db, posSettings.awardRate));

/** Locks the store's fund together with the member's promotional points. */
export async function lockFund(
  tx: Tx,
  { fundAccountId }: Store,
  memberId?: string | null,
): Promise<Account> {
  if (!fundAccountId) throw posErrors.refusal('fund_short');
  const promo = memberId ? [await promoAccountOf(tx, memberId)] : [];
  const [fund] = await lockAccounts(tx, [fundAccountId, ...promo]);
  return fund;
}
