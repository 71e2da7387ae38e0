import type { Queryable } from '@krapao/db';
import { entries, journals } from '@krapao/ledger/schema';
import { and, eq } from 'drizzle-orm';
import { pointsErrors, type EntryDetail } from '../../contract';
import { findAccount } from '../accounts';
import { plansAt } from '../plans/plans-at';
import { bonuses, oldHistory } from '../schema';
import { entryOf, LEDGER_ENTRY } from './entries';

async function bonusOf(db: Queryable, source: string | null): Promise<EntryDetail['bonus']> {
  const id = Number(/^bonus:(\d+)$/.exec(source ?? '')?.[1]);
  const [bonus] = id ? await db.select().from(bonuses).where(eq(bonuses.id, id)) : [];
  const plan = bonus && (await plansAt(db, bonus.at)).find((one) => one.plan === bonus.plan);
  if (!bonus || !plan) return null;
  return { plan: plan.name, rateBasisPoints: bonus.rateBasisPoints, onHold: bonus.holdId !== null };
}

export async function readEntry(db: Queryable, memberId: string, id: string): Promise<EntryDetail> {
  const [, isOld, number] = /^(old-)?(\d{1,15})$/.exec(id) ?? [];
  if (isOld) {
    const own = and(eq(oldHistory.id, Number(number)), eq(oldHistory.memberId, memberId));
    const [row] = await db.select().from(oldHistory).where(own);
    if (!row) throw pointsErrors.refusal('entry_not_found');
    return { ...entryOf(row), balanceAfter: null, bonus: null };
  }
  const wallet = await findAccount(db, memberId, 'wallet');
  const named = number ? eq(entries.id, Number(number)) : eq(journals.reference, id);
  const [row] = await db
    .select({ ...LEDGER_ENTRY, balanceAfter: entries.balanceAfter, source: journals.source })
    .from(entries)
    .innerJoin(journals, eq(journals.id, entries.journalId))
    .where(and(eq(entries.accountId, wallet?.id ?? 0), named))
    .orderBy(entries.id)
    .limit(1);
  if (!row) throw pointsErrors.refusal('entry_not_found');
  return { ...entryOf(row), balanceAfter: row.balanceAfter, bonus: await bonusOf(db, row.source) };
}
