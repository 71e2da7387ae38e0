import { CSV_TYPE, toCsv } from '@krapao/csv';
import { defineDownload, type Download } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { CallInput, Language } from '@krapao/protocol';
import { bangkokDay, bangkokMonth, formatTime, startOfBangkokMonth } from '@krapao/thai';
import { and, gte, lt } from 'drizzle-orm';
import type { Sale, salesFileLink } from '../../contract';
import { sales } from '../schema';
import { t } from '../texts';
import { readSales } from './read-sales';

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
] as const;

function rowOf(sale: Sale, language: Language): string[] {
  const { amountSatang, refundedSatang, feeSatang } = sale;
  const feeReturned = (BigInt(feeSatang) * BigInt(refundedSatang)) / BigInt(amountSatang);
  const fee = feeSatang - Number(feeReturned);
  const amounts = [amountSatang, refundedSatang, fee, amountSatang - refundedSatang - fee];
  return [
    String(sale.number),
    bangkokDay(sale.at),
    formatTime(sale.at, 'en'),
    sale.transactionId,
    sale.payer[language],
    t(`salesFile.sources.${sale.source}`)[language],
    ...amounts.map((satang) => (satang / 100).toFixed(2)),
    sale.note,
  ];
}

type Request = CallInput<typeof salesFileLink>;
export type SalesFile = Download<Request>;

export const salesFile = (keys: Keys): SalesFile =>
  defineDownload(keys, 'posBackend/salesFile', async (db, request: Request) => {
    const { storeId, month, language } = request;
    const start = startOfBangkokMonth(month);
    const end = startOfBangkokMonth(bangkokMonth(start, 1));
    const sold = await readSales(db, storeId, {
      only: and(gte(sales.at, start), lt(sales.at, end)),
    });
    const rows = sold.reverse().map((sale) => rowOf(sale, language));
    const header = HEADERS.map((column) => t(`salesFile.headers.${column}`)[language]);
    const body = toCsv([header, ...rows]);
    return { name: `sales-${month}.csv`, type: CSV_TYPE, body };
  });
