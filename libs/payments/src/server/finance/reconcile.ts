import { type Db, onlyRow, type Queryable } from '@krapao/db';
import { defineJob } from '@krapao/jobs';
import { totalOwned } from '@krapao/ledger';
import type { Localized } from '@krapao/protocol';
import { addMs, DAY_MS } from '@krapao/thai';
import { and, eq, isNull, sql } from 'drizzle-orm';
import type { ExceptionRow } from '../../contract/finance';
import type { PaymentPorts } from '../context';
import { alertFinance } from '../outside/alerts';
import type { BookLine } from '../ports';
import { t } from '../texts';
import { checkEachOf, forgetChecks } from './check-each';
import { exceptions, reconciliations } from './schema';

export const reconcileJob = defineJob<{ day: string }>('payments.reconcile');

const REFUNDS_OWED = `select coalesce(sum(amount_satang), 0)::bigint as satang
  from payments.returns where status <> 'done'`;

export async function owedNow(
  db: Queryable,
): Promise<Record<'cards' | 'points' | 'refunds', number>> {
  return {
    cards: await totalOwned(db, 'baht'),
    points: await totalOwned(db, 'points'),
    refunds: onlyRow(await db.query<{ satang: number }>(REFUNDS_OWED)).satang,
  };
}

function kindOf({ oursSatang, theirsSatang }: BookLine): ExceptionRow['kind'] {
  if (theirsSatang === null) return 'unchecked';
  if (oursSatang === 0) return 'missing_here';
  return theirsSatang === 0 ? 'missing_there' : 'wrong_amount';
}

/** Compares every book with its provider. Run again, its answers replace the exceptions that are still open. */
export async function reconcile(
  db: Db,
  { allModules }: PaymentPorts,
  day: string,
  run: string,
): Promise<void> {
  const lines: (BookLine & { book: Localized; paysOut: boolean })[] = [];
  for (const book of allModules().flatMap(({ books = [] }) => books))
    for (const line of await book.lines(db, day, checkEachOf(db, run)))
      lines.push({ ...line, book: book.name, paysOut: book.paysOut ?? false });
  const total = (side: 'oursSatang' | 'theirsSatang', paysOut: boolean): number =>
    lines.reduce((sum, line) => sum + (line.paysOut === paysOut ? (line[side] ?? 0) : 0), 0);

  const end = addMs(new Date(`${day}T00:00:00+07:00`), DAY_MS);
  const summary = {
    checked: lines.length,
    oursSatang: total('oursSatang', false),
    theirsSatang: total('theirsSatang', false),
    oursOutSatang: total('oursSatang', true),
    theirsOutSatang: total('theirsSatang', true),
    owedSatang: await totalOwned(db, 'baht', { before: end, alsoOwed: ['refunds-owed'] }),
    ranAt: db.now(),
  };
  const differing = lines.filter((line) => line.oursSatang !== line.theirsSatang);

  const unanswered = lines
    .filter((line) => line.theirsSatang === null)
    .map(({ reference }) => reference);

  await db.transaction(async (tx) => {
    await forgetChecks(tx, run);
    const row = tx.insert(reconciliations).values({ day, ...summary });
    // A run that got no answer knows less than the one before it.
    await (unanswered.length > 0
      ? row.onConflictDoNothing()
      : row.onConflictDoUpdate({ target: reconciliations.day, set: summary }));
    const open = and(eq(exceptions.day, day), isNull(exceptions.resolution));
    await tx
      .delete(exceptions)
      .where(and(open, sql`${exceptions.reference} <> all(${sql.param(unanswered)})`));
    const standing = new Set(
      (await tx.select().from(exceptions).where(open)).map(({ reference }) => reference),
    );
    for (const line of differing.filter(({ reference }) => !standing.has(reference)))
      await tx
        .insert(exceptions)
        .values({ ...line, day, kind: kindOf(line) })
        .onConflictDoNothing();
    const count = await tx.$count(exceptions, open);
    if (count === 0) return;
    await alertFinance(
      tx,
      'reconciliation',
      `day:${day}`,
      t('alerts.reconciliation', { day, count }),
    );
  });
}
