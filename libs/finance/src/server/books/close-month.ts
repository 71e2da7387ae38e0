import type { Tx } from '@krapao/db';
import { handle, type Handler } from '@krapao/http';
import { defineApproval, onApproval, requestApproval } from '@krapao/staff/server';
import { localize } from '@krapao/texts';
import { bangkokDay, formatBaht, formatMonth } from '@krapao/thai';
import { desc, lte } from 'drizzle-orm';
import { financeErrors, requestClosing } from '../../contract';
import { listClosings } from '../../contract/books';
import type { Context } from '../context';
import { daysOf, firstDayAfter } from '../days';
import { closings } from '../schema';
import { taxTotals } from '../tax/report';
import { accruedFees } from '../tax/schema';
import { t } from '../texts';
import { firstOpenDay, lockMark } from './marks';
import { BOOK_DAY } from './moves';
import { writeUpTax, writeUpTotals } from './write-up';

const closing = defineApproval<{ month: string }>({
  kind: 'finance.close-month',
  roles: ['finance'],
  errors: ['month_closed', 'books_behind'],
});

/** Gives the last entry that the month's totals hold. */
async function requireClosable(tx: Tx, month: string): Promise<number> {
  const openFrom = firstDayAfter(month);
  const taxed = await lockMark(tx, 'tax');
  const totalled = await lockMark(tx, 'totals');
  if (openFrom > bangkokDay(tx.now())) throw financeErrors.refusal('month_not_over');
  if (openFrom <= (await firstOpenDay(tx))) throw financeErrors.refusal('month_closed');
  const unread = await tx.query(
    `select from ledger.entries_view e
      where e.id > $1 and ${BOOK_DAY} < $3 and (e.id > $2 or e.reason <> 'output_vat') limit 1`,
    [Math.min(taxed, totalled), totalled, openFrom],
  );
  if (unread.length > 0 || (await tx.$count(accruedFees, lte(accruedFees.month, month))) > 0)
    throw financeErrors.refusal('books_behind');
  return totalled;
}

export function closingCalls(context: Context): Handler[] {
  return [
    handle(listClosings, async ({ db }) =>
      (await db.select().from(closings).orderBy(desc(closings.month))).map((row) => ({
        ...row,
        closedAt: row.closedAt.toISOString(),
      })),
    ),

    handle(requestClosing, async ({ db, caller, input: { month, reason } }) => {
      await writeUpTax(db, context);
      await writeUpTotals(db, context);
      return db.transaction(async (tx) => {
        await requireClosable(tx, month);
        const { vatSatang } = await taxTotals(tx, month);
        await requestApproval(tx, context.keys, caller, closing, {
          subject: `month:${month}`,
          link: `/books?from=${daysOf(month).from}&to=${daysOf(month).to}`,
          data: { month },
          reason,
          summary: t('approvals.close', {
            month: localize((language) => formatMonth(month, language)),
            vat: formatBaht(vatSatang),
          }),
        });
        return {};
      });
    }),

    onApproval(context.keys, closing, async (tx, { month }, { asker, approver }) => {
      await tx.insert(closings).values({
        month,
        openFrom: firstDayAfter(month),
        throughEntryId: await requireClosable(tx, month),
        closedAt: tx.now(),
        askedBy: asker.username,
        approvedBy: approver.username,
      });
    }),
  ];
}
