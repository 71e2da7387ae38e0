import type { Queryable } from '@krapao/db';
import { membersView } from '@krapao/member/server';
import { and, desc, eq, sql, type SQL } from 'drizzle-orm';
import type { Sale } from '../../contract';
import { cashiersOf, shownName } from '../names';
import { qrs } from '../qrs/schema';
import { sales } from './schema';

/** The share of a sale's fee that has come back once that much of it is refunded. */
export const feeRefundedBy = (
  refundedSatang: number,
  feeSatang: number,
  amountSatang: number,
): number => Number((BigInt(feeSatang) * BigInt(refundedSatang)) / BigInt(amountSatang));

const POINTS_PAID =
  sql`(select points_hundredths from payments.payments_view where id = ${sales.paymentId})`.mapWith(
    Number,
  );

const COUPON =
  sql`(select subsidy_satang from payments.payments_view where id = ${sales.paymentId})`.mapWith(
    Number,
  );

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
      pointsHundredths: POINTS_PAID,
      couponSatang: COUPON,
      payer: { firstNameTh, lastNameTh, firstNameEn, lastNameEn, identityProvedAt, status },
    })
    .from(sales)
    .innerJoin(qrs, eq(qrs.code, sales.qrCode))
    .innerJoin(membersView, eq(membersView.id, sales.memberId))
    .where(and(eq(sales.storeId, storeId), only))
    .orderBy(desc(sales.number));

  const rows = await (limit ? query.limit(limit) : query);
  const cashiers = await cashiersOf(
    db,
    rows.map(({ sale }) => sale.shiftId),
  );
  return rows.map(({ sale, note, payer, pointsHundredths, couponSatang }) => {
    const { paymentId, number, transactionId, source, amountSatang, refundedSatang } = sale;
    const refundedFeeSatang = feeRefundedBy(refundedSatang, sale.feeSatang, amountSatang);
    return {
      paymentId,
      number,
      transactionId,
      source,
      amountSatang,
      refundedSatang,
      note,
      pointsHundredths,
      couponSatang,
      refundedFeeSatang,
      feeSatang: sale.feeSatang - refundedFeeSatang,
      at: sale.at.toISOString(),
      payer: shownName(payer),
      cashier: cashiers.get(sale.shiftId) ?? null,
      refundable: refundedSatang < amountSatang && db.now() < sale.refundableUntil,
    };
  });
}
