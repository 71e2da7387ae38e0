import type { Queryable } from '@krapao/db';
import { entriesView, journalsView, undoneOfEntry } from '@krapao/ledger';
import { addMs, DAY_MS, startOfBangkokDay } from '@krapao/thai';
import { and, eq, gte, lt, not } from 'drizzle-orm';
import * as z from 'zod/mini';
import { pointsErrors, type EntryDetail } from '../../contract';
import { findAccount } from '../accounts';
import { plansAt } from '../plans/plans-at';
import { bonuses, oldHistory } from '../schema';
import { dailyBonuses, entryOfDay, isOnOthers } from './daily-bonuses';
import { entryOf, LEDGER_ENTRY } from './entries';

async function bonusOf(db: Queryable, source: string | null): Promise<EntryDetail['bonus']> {
  const id = Number(/^bonus:(\d+)$/.exec(source ?? '')?.[1]);
  const [bonus] = id ? await db.select().from(bonuses).where(eq(bonuses.id, id)) : [];
  const plan = bonus && (await plansAt(db, bonus.at)).find((one) => one.plan === bonus.plan);
  if (!bonus || !plan) return null;
  return { plan: plan.name, rateBasisPoints: bonus.rateBasisPoints, onHold: bonus.holdId !== null };
}

async function readDay(db: Queryable, walletId: number, id: string): Promise<EntryDetail> {
  const day = z.iso
    .date()
    .check(z.startsWith('2'))
    .safeParse(id.slice('day-'.length, 'day-yyyy-mm-dd'.length)).data;
  if (!day) throw pointsErrors.refusal('entry_not_found');
  const start = startOfBangkokDay(day);
  const thatDay = and(
    eq(entriesView.accountId, walletId),
    gte(entriesView.at, start),
    lt(entriesView.at, addMs(start, DAY_MS)),
  );
  const entry = (await dailyBonuses(db, thatDay)).map(entryOfDay).find((total) => total.id === id);
  if (!entry) throw pointsErrors.refusal('entry_not_found');
  return { ...entry, balanceAfter: null, undoneHundredths: 0, bonus: null };
}

export async function readEntry(db: Queryable, memberId: string, id: string): Promise<EntryDetail> {
  const [, isOld, number] = /^(old-)?(\d{1,15})$/.exec(id) ?? [];
  if (isOld) {
    const own = and(eq(oldHistory.id, Number(number)), eq(oldHistory.memberId, memberId));
    const [row] = await db.select().from(oldHistory).where(own);
    if (!row) throw pointsErrors.refusal('entry_not_found');
    return { ...entryOf(row), balanceAfter: null, undoneHundredths: 0, bonus: null };
  }
  const wallet = await findAccount(db, memberId, 'wallet');
  if (id.startsWith('day-')) return readDay(db, wallet?.id ?? 0, id);
  const named = number ? eq(entriesView.id, Number(number)) : eq(journalsView.reference, id);
  const [row] = await db
    .select({
      ...LEDGER_ENTRY,
      balanceAfter: entriesView.balanceAfter,
      source: journalsView.source,
      undone: undoneOfEntry,
    })
    .from(entriesView)
    .innerJoin(journalsView, eq(journalsView.id, entriesView.journalId))
    .where(and(eq(entriesView.accountId, wallet?.id ?? 0), named, not(isOnOthers)))
    .orderBy(entriesView.id)
    .limit(1);
  if (!row) throw pointsErrors.refusal('entry_not_found');
  return {
    ...entryOf(row),
    balanceAfter: row.balanceAfter,
    undoneHundredths: row.undone,
    bonus: await bonusOf(db, row.source),
  };
}
