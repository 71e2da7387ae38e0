import { onlyRow, type Db, type Queryable } from '@krapao/db';
import { defineJob } from '@krapao/jobs';
import { addMs, DAY_MS } from '@krapao/thai';
import { and, eq, isNull } from 'drizzle-orm';
import type { ExceptionRow } from '../../contract/finance';
import type { PaymentPorts } from '../context';
import { alertFinance } from '../outside/alerts';
import type { BookLine } from '../ports';
import { exceptions, reconciliations } from '../schema';

export const reconcileJob = defineJob<{ day: string }>('payments.reconcile');

const OWED_NOW = `
  select coalesce(sum(balance) filter (where asset = 'baht'), 0)::bigint as cards,
         coalesce(sum(balance) filter (where asset = 'points'), 0)::bigint as points,
         (select coalesce(sum(amount_satang), 0)::bigint from payments.returns where status <> 'done') as refunds
    from ledger.accounts where owner_id is not null`;

const OWED_THEN = `
  select coalesce(sum(e.amount), 0)::bigint as satang
    from ledger.entries e join ledger.accounts a on a.id = e.account_id
   where a.asset = 'baht' and (a.owner_id is not null or a.name = 'refunds-owed') and e.at < $1`;

export async function owedNow(
  db: Queryable,
): Promise<Record<'cards' | 'points' | 'refunds', number>> {
  return onlyRow(await db.query<Record<'cards' | 'points' | 'refunds', number>>(OWED_NOW));
}

function kindOf({ oursSatang, theirsSatang }: BookLine): ExceptionRow['kind'] {
  if (theirsSatang === null) return 'unchecked';
  if (oursSatang === 0) return 'missing_here';
  return theirsSatang === 0 ? 'missing_there' : 'wrong_amount';
}

/** Compares every book with its provider. Run again, it replaces the exceptions that are still open. */
export async function reconcile(db: Db, { allModules }: PaymentPorts, day: string): Promise<void> {
  const lines = [];
  for (const book of allModules().flatMap(({ books = [] }) => books))
    for (const line of await book.lines(db, day)) lines.push({ ...line, book: book.name });

  const end = addMs(new Date(`${day}T00:00:00+07:00`), DAY_MS);
  const summary = {
    checked: lines.length,
    oursSatang: lines.reduce((sum, line) => sum + line.oursSatang, 0),
    theirsSatang: lines.reduce((sum, line) => sum + (line.theirsSatang ?? 0), 0),
    owedSatang: onlyRow(await db.query<{ satang: number }>(OWED_THEN, [end])).satang,
    ranAt: db.now(),
  };
  const differing = lines.filter((line) => line.oursSatang !== line.theirsSatang);

  await db.transaction(async (tx) => {
    await tx
      .insert(reconciliations)
      .values({ day, ...summary })
      .onConflictDoUpdate({ target: reconciliations.day, set: summary });
    const open = and(eq(exceptions.day, day), isNull(exceptions.resolution));
    await tx.delete(exceptions).where(open);
    for (const line of differing)
      await tx
        .insert(exceptions)
        .values({ ...line, day, kind: kindOf(line) })
        .onConflictDoNothing();
    const count = await tx.$count(exceptions, open);
    if (count === 0) return;
    await alertFinance(tx, 'reconciliation', `day:${day}`, {
      th: `การกระทบยอดวันที่ ${day} พบรายการไม่ตรงกัน ${count} รายการ`,
      en: `The reconciliation of ${day} has open exceptions: ${count}.`,
    });
  });
}
