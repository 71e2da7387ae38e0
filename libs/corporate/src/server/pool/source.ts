import { onlyRow, sumOrZero, type Queryable, type Tx } from '@krapao/db';
import { readAccount } from '@krapao/ledger';
import type { Localized } from '@krapao/protocol';
import { bangkokMonth, startOfBangkokMonth } from '@krapao/thai';
import { and, eq, gte } from 'drizzle-orm';
import { stateOf } from '../licence';
import { uses } from '../schema';
import { findSeat, requireSeat, type Seat } from '../seats';
import { t } from '../texts';

interface CreditUse {
  jobId: string;
  memberId: string;
  tool: Localized;
  amount: number;
}

export const capOf = ({ corporate, person }: Seat): number => person.cap ?? corporate.defaultCap;

/** With what running jobs hold. A job counts in the month that it began. */
export async function usedThisMonth(db: Queryable, { person }: Seat): Promise<number> {
  const { corpId, memberId } = person;
  const since = startOfBangkokMonth(bangkokMonth(db.now()));
  return onlyRow(
    await db
      .select({ used: sumOrZero(uses.amount) })
      .from(uses)
      .where(and(eq(uses.memberId, memberId), eq(uses.corpId, corpId), gte(uses.at, since))),
  ).used;
}

export async function allowanceOf(db: Queryable, seat: Seat | undefined): Promise<number> {
  if (!seat || stateOf(db, seat.corporate) !== 'active') return 0;
  return Math.max(0, capOf(seat) - (await usedThisMonth(db, seat)));
}

/** What is left of the member's cap, as far as the pool and the licence allow. The port of `ai-credit`. */
export async function spendableFromPool(db: Queryable, memberId: string): Promise<number> {
  const seat = await findSeat(db, memberId);
  if (!seat) return 0;
  const { status, available } = await readAccount(db, seat.corporate.poolId);
  return status === 'open' ? Math.min(available, await allowanceOf(db, seat)) : 0;
}

/** The port of `ai-tools`, which asks for the allowance and records under the pool's lock. */
export const poolSource = {
  name: t('poolCredit'),

  async accounts(db: Queryable, memberId: string): Promise<number[]> {
    const seat = await findSeat(db, memberId);
    return seat && stateOf(db, seat.corporate) === 'active' ? [seat.corporate.poolId] : [];
  },

  allowance: async (db: Queryable, memberId: string): Promise<number> =>
    allowanceOf(db, await findSeat(db, memberId)),

  async record(tx: Tx, { jobId, memberId, tool, amount }: CreditUse): Promise<void> {
    // By the job alone, since its member may have left meanwhile.
    const ended = await tx.update(uses).set({ amount }).where(eq(uses.jobId, jobId)).returning();
    if (ended.length > 0 || amount === 0) return;
    const { corporate } = await requireSeat(tx, memberId);
    await tx
      .insert(uses)
      .values({ jobId, memberId, tool, amount, corpId: corporate.id, at: tx.now() });
  },
};
