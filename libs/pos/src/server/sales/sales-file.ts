import { CSV_TYPE, toCsv } from '@krapao/csv';
import type { Queryable } from '@krapao/db';
import { defineDownload, type Download } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { share } from '@krapao/payments/server';
import type { CallInput, Language } from '@krapao/protocol';
import { bangkokDay, bangkokMonth, formatTime, startOfBangkokMonth } from '@krapao/thai';
import { and, gt, gte, lt, or } from 'drizzle-orm';
import type { Sale, salesFileLink } from '../../contract';
import { t } from '../texts';
import { feeRefundedBy, readSales } from './read-sales';
import { sales } from './schema';

const HEADERS = [
  'number',
  'date',
  'time',
  'reference',
  'payer',
  'source',
  'amount',
  'refunded',
  'fee',
  'net',
  'note',
  'coupon',
  'cashier',
] as const;

/** A sale with that day's refunds of it, or a refund that was made on a later day. */
interface Line {
  sale: Sale;
  at: Date;
  reference: string;
  /** These two include the coupon's part. */
  soldSatang: number;
  refundedSatang: number;
  feeSatang: number;
  /** The part of the net that the operator makes up. */
  couponSatang: number;
}

interface Refund {
  paymentId: string;
  reference: string;
  satang: number;
  at: string;
}

const REFUNDS = `
  select payment_id as "paymentId", transaction_id as reference, amount_satang as satang, to_json(at) as at
    from payments.refunds_view where payment_id = any($1) order by id`;

function linesOf(sale: Sale, refunds: Refund[]): Line[] {
  const { amountSatang, couponSatang, transactionId } = sale;
  const couponAfter = (refundedSatang: number): number =>
    share(couponSatang, amountSatang - refundedSatang, amountSatang);
  const wholeFee = sale.feeSatang + sale.refundedFeeSatang;
  const sold = {
    sale,
    at: new Date(sale.at),
    reference: transactionId,
    couponSatang,
    soldSatang: amountSatang + couponSatang,
    refundedSatang: 0,
    feeSatang: wholeFee,
  };
  const lines = [sold];
  let before = 0;
  for (const { reference, satang, at } of refunds) {
    const feeBack =
      feeRefundedBy(before + satang, wholeFee, amountSatang) -
      feeRefundedBy(before, wholeFee, amountSatang);
    const couponBack = couponAfter(before) - couponAfter(before + satang);
    before += satang;
    if (bangkokDay(at) === bangkokDay(sale.at)) {
      sold.refundedSatang += satang + couponBack;
      sold.couponSatang -= couponBack;
      sold.feeSatang -= feeBack;
    } else {
      lines.push({
        sale,
        at: new Date(at),
        reference,
        soldSatang: 0,
        refundedSatang: satang + couponBack,
        couponSatang: -couponBack,
        feeSatang: -feeBack,
      });
    }
  }
  return lines;
}

/** Oldest first. */
async function readLines(db: Queryable, storeId: string, start: Date, end: Date): Promise<Line[]> {
  const refundedSince = and(gt(sales.refundedSatang, 0), gte(sales.refundableUntil, start));
  const sold = await readSales(db, storeId, {
    only: and(lt(sales.at, end), or(gte(sales.at, start), refundedSince)),
  });
  const refundedIds = sold.flatMap(({ paymentId, refundedSatang }) =>
    refundedSatang > 0 ? paymentId : [],
  );
  const refunds = new Map<string, Refund[]>(refundedIds.map((id) => [id, []]));
  for (const refund of await db.query<Refund>(REFUNDS, [refundedIds]))
    refunds.get(refund.paymentId)?.push(refund);
  return sold
    .reverse()
    .flatMap((sale) => linesOf(sale, refunds.get(sale.paymentId) ?? []))
    .filter(({ at }) => at >= start && at < end)
    .sort((a, b) => a.at.getTime() - b.at.getTime());
}

export const inBaht = (satang: number): string => (satang / 100).toFixed(2);

function rowOf(
  { sale, at, reference, soldSatang, refundedSatang, feeSatang, couponSatang }: Line,
  language: Language,
): string[] {
  const amounts = [soldSatang, refundedSatang, feeSatang, soldSatang - refundedSatang - feeSatang];
  return [
    String(sale.number),
    bangkokDay(at),
    formatTime(at, 'en'),
    reference,
    sale.payer[language],
    t(`salesFile.sources.${sale.source}`)[language],
    ...amounts.map(inBaht),
    sale.note,
    inBaht(couponSatang),
    sale.cashier?.[language] ?? '',
  ];
}

type Request = CallInput<typeof salesFileLink>;
export type SalesFile = Download<Request>;

export const salesFile = (keys: Keys): SalesFile =>
  defineDownload(keys, 'posBackend/salesFile', async (db, request: Request) => {
    const { storeId, month, language } = request;
    const start = startOfBangkokMonth(month);
    const end = startOfBangkokMonth(bangkokMonth(start, 1));
    const rows = (await readLines(db, storeId, start, end)).map((line) => rowOf(line, language));
    const header = HEADERS.map((column) => t(`salesFile.headers.${column}`)[language]);
    const body = toCsv([header, ...rows]);
    return { name: `sales-${month}.csv`, type: CSV_TYPE, body };
  });
