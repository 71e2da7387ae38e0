import type { Queryable } from '@krapao/db';
import { maskedName, membersView } from '@krapao/member/server';
import { and, desc, eq, type SQL } from 'drizzle-orm';
import type { Sale } from '../../contract';
import { qrs, sales } from '../schema';
import { t } from '../texts';

const FORMER = t('formerMember');

/** Newest first. */
export async function readSales(
  db: Queryable,
  storeId: string,
  { only, limit }: { only?: SQL; limit?: number },
): Promise<Sale[]> {
  const { firstNameTh, lastNameTh, firstNameEn, lastNameEn, identityProvedAt, status } =
    membersView;
  const query = db
    .select({
      sale: sales,
      note: qrs.note,
      payer: { firstNameTh, lastNameTh, firstNameEn, lastNameEn, identityProvedAt, status },
    })
    .from(sales)
    .innerJoin(qrs, eq(qrs.code, sales.qrCode))
    .innerJoin(membersView, eq(membersView.id, sales.memberId))
    .where(and(eq(sales.storeId, storeId), only))
    .orderBy(desc(sales.number));

  return (await (limit ? query.limit(limit) : query)).map(({ sale, note, payer }) => {
    const { paymentId, number, transactionId, source, amountSatang, refundedSatang } = sale;
    return {
      paymentId,
      number,
      transactionId,
      source,
      amountSatang,
      refundedSatang,
      note,
      feeSatang: sale.feeSatang,
      at: sale.at.toISOString(),
      payer: payer.status === 'deleted' ? FORMER : maskedName(payer),
      refundable: refundedSatang < amountSatang && db.now() < sale.refundableUntil,
    };
  });
}
