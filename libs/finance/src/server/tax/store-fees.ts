import type { Queryable, Tx } from '@krapao/db';
import { commonAccounts } from '@krapao/ledger';
import { type Issuer, vatIn } from '@krapao/payments/server';
import { localize } from '@krapao/texts';
import { addMs, bangkokMonth, formatMonth, MINUTE_MS } from '@krapao/thai';
import { and, desc, eq, lt, sql, type SQL } from 'drizzle-orm';
import { firstDayAfter, startOf } from '../days';
import { like } from 'drizzle-orm';
import { t } from '../texts';
import { inOpenMonth, issueDocument, PREFIXES } from './issue-document';
import { accruedFees, documents, type TaxDocument } from './schema';

type Fee = typeof accruedFees.$inferSelect;

export async function accrueFee(tx: Tx, at: Date, fee: Omit<Fee, 'month'>): Promise<void> {
  await tx
    .insert(accruedFees)
    .values({ ...fee, month: bangkokMonth(await inOpenMonth(tx, at)) })
    .onConflictDoUpdate({
      target: [accruedFees.month, accruedFees.memberId, accruedFees.vatBasisPoints],
      set: { satang: sql`${accruedFees.satang} + ${fee.satang}` },
    });
}

async function latestOf(
  db: Queryable,
  memberId: string,
  which: SQL | undefined,
): Promise<TaxDocument | undefined> {
  const [latest] = await db
    .select()
    .from(documents)
    .where(and(eq(documents.memberId, memberId), which))
    .orderBy(desc(documents.id))
    .limit(1);
  return latest;
}

export const latestFullInvoice = (
  db: Queryable,
  memberId: string,
): Promise<TaxDocument | undefined> => latestOf(db, memberId, eq(documents.kind, 'full'));

/** A full invoice for an owner who has had one before. Where more was given back than taken, a credit note. */
async function invoiceFees(
  tx: Tx,
  { month, memberId, vatBasisPoints, satang }: Fee,
  issuer: Issuer,
): Promise<void> {
  const sealedBuyer = (await latestFullInvoice(tx, memberId))?.sealedBuyer;
  const totalSatang = Math.abs(satang);
  const content = {
    memberId,
    issuer,
    sealedBuyer,
    vatBasisPoints,
    totalSatang,
    account: commonAccounts['fee-income'],
    description: t('tax.storeFees', {
      month: localize((language) => formatMonth(month, language)),
    }),
    vatSatang: vatIn(totalSatang, vatBasisPoints),
    issuedAt: addMs(startOf(firstDayAfter(month)), -1000),
  };
  if (satang > 0)
    await issueDocument(
      tx,
      { ...content, kind: sealedBuyer ? 'full' : 'abbreviated', sign: 1 },
      PREFIXES.fees,
    );
  if (satang >= 0) return;
  const earlier = await latestOf(tx, memberId, like(documents.series, `${PREFIXES.fees}%`));
  await issueDocument(tx, { ...content, kind: 'credit_note', sign: -1, cites: earlier?.number });
}

/** Invoices at most `limit` owners for months that are over, and gives how many. */
export async function invoiceEndedMonths(tx: Tx, issuer: Issuer, limit: number): Promise<number> {
  // A payment that began just before midnight has been read by then.
  const open = bangkokMonth(addMs(tx.now(), -10 * MINUTE_MS));
  const due = await tx
    .select()
    .from(accruedFees)
    .where(lt(accruedFees.month, open))
    .orderBy(accruedFees.month, accruedFees.memberId)
    .limit(limit);
  for (const fee of due) {
    await invoiceFees(tx, fee, issuer);
    await tx
      .delete(accruedFees)
      .where(
        and(
          eq(accruedFees.month, fee.month),
          eq(accruedFees.memberId, fee.memberId),
          eq(accruedFees.vatBasisPoints, fee.vatBasisPoints),
        ),
      );
  }
  return due.length;
}
