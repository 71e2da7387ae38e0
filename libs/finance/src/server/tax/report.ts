import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { CONSOLE_PAGE, cursorParts, toPage } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { documentNumber, readIssuer } from '@krapao/payments/server';
import type { CallOutput, Page } from '@krapao/protocol';
import { between, eq, sql, sum } from 'drizzle-orm';
import type { ReportRow } from '../../contract';
import type { getTaxSummary } from '../../contract/tax';
import { changeOf, readFlows } from '../books/flows';
import { holdMark } from '../books/marks';
import { addDays, daysBetween, daysOf } from '../days';
import { accountNames } from '../ledger-terms';
import { sumOf } from '../sum';
import { buyerOf } from './issue-document';
import { accruedFees, documents } from './schema';

export async function taxTotals(
  db: Queryable,
  month: string,
): Promise<{ valueSatang: number; vatSatang: number }> {
  const { from, to } = daysOf(month);
  return onlyRow(
    await db
      .select({
        valueSatang: sql`coalesce(sum(sign * (total_satang - vat_satang)), 0)`.mapWith(Number),
        vatSatang: sql`coalesce(sum(sign * vat_satang), 0)`.mapWith(Number),
      })
      .from(documents)
      .where(between(documents.day, from, to)),
  );
}

export async function taxSummary(tx: Tx, month: string): Promise<CallOutput<typeof getTaxSummary>> {
  // Or a document that is issued in between would be on one side only.
  await holdMark(tx, 'tax');
  const flows = (await readFlows(tx, daysOf(month))).filter(({ day }) => day);
  const [accrued] = await tx
    .select({ satang: sum(accruedFees.satang).mapWith(Number) })
    .from(accruedFees)
    .where(eq(accruedFees.month, month));
  return {
    ...(await taxTotals(tx, month)),
    issuer: await readIssuer(tx),
    ledgerVatSatang: sumOf(flows, (flow) =>
      changeOf(flow, (name) => name === accountNames['output-vat']),
    ),
    accruedFeesSatang: accrued?.satang ?? 0,
  };
}

type Stored = Pick<ReportRow, 'kind' | 'cites' | 'valueSatang' | 'vatSatang'> & {
  series: string;
  first: number;
  last: number;
  sealedBuyer: string | null;
  printable: boolean;
};

/** An unbroken run of abbreviated invoices is one row. */
const ROWS_OF_DAY = `
  select series, min(serial) as first, max(serial) as last, kind, min(cites) as cites,
         min(sealed_buyer) as "sealedBuyer", bool_and(vat_basis_points is not null) as printable,
         sum(sign * (total_satang - vat_satang))::bigint as "valueSatang", sum(sign * vat_satang)::bigint as "vatSatang"
    from (select *, case kind when 'abbreviated' then serial - row_number() over (partition by series, kind order by serial)
                              else serial end as run
            from finance.documents where day = $1 and (series, serial) > ($2, $3)) numbered
   group by series, kind, run order by series, first limit $4`;

export async function reportPage(
  db: Queryable,
  keys: Keys,
  month: string,
  cursor?: string,
): Promise<Page<ReportRow>> {
  const [before = 0, skipped = 0, lastSeries = '', lastSerial = 0] = cursor
    ? cursorParts(cursor, /^(\d{1,9}) (\d{1,2}) (\w{1,20}) (\d{1,9})$/)
    : [];
  const { from, to } = daysOf(month);
  const rows: (ReportRow & Stored)[] = [];
  let after = [lastSeries, lastSerial];
  for (
    let day = addDays(from, Number(skipped));
    day <= to && rows.length <= CONSOLE_PAGE;
    day = addDays(day, 1)
  ) {
    for (const stored of await db.query<Stored>(ROWS_OF_DAY, [
      day,
      ...after,
      CONSOLE_PAGE + 1 - rows.length,
    ])) {
      const buyer = buyerOf(keys, stored);
      rows.push({
        ...stored,
        day,
        position: Number(before) + rows.length + 1,
        number: documentNumber(stored.series, stored.first),
        lastNumber: documentNumber(stored.series, stored.last),
        buyer: buyer?.name ?? '',
        taxId: buyer?.taxId ?? '',
        branch: buyer?.branch ?? '',
      });
    }
    after = ['', 0];
  }
  return toPage(rows, CONSOLE_PAGE, ({ position, day, series, last }) =>
    [position, daysBetween(from, day), series, last].join(' '),
  );
}
