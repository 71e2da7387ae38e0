import { CSV_TYPE, toCsv } from '@krapao/csv';
import type { Queryable } from '@krapao/db';
import { defineDownload, type Download } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { reasonText } from '@krapao/ledger';
import type { CallInput } from '@krapao/protocol';
import { bangkokDay, formatTime } from '@krapao/thai';
import { and, desc, eq, lte } from 'drizzle-orm';
import { posErrors } from '../../contract/errors';
import type { statementFileLink } from '../../contract/money';
import type { Statement, Sweep } from '../../contract/money';
import { reasons } from '../ledger-terms';
import { inBaht } from '../sales/sales-file';
import type { Store } from '../schema';
import { requireStore } from '../stores/rows';
import { t } from '../texts';
import { sweeps, type SweepRow } from './schema';

type Day = Statement['days'][number];

export const viewSweep = ({ id, at, transactionId, sweptSatang, payout }: SweepRow): Sweep => ({
  sweepId: id,
  at: at.toISOString(),
  transactionId,
  sweptSatang,
  payout,
});

interface Period {
  before?: SweepRow;
  sweep?: SweepRow;
}

/** A sweep and the one before it. Without an id, the time since the last. */
export async function periodOf(db: Queryable, storeId: string, sweepId?: number): Promise<Period> {
  const [latest, earlier] = await db
    .select()
    .from(sweeps)
    .where(and(eq(sweeps.storeId, storeId), sweepId ? lte(sweeps.id, sweepId) : undefined))
    .orderBy(desc(sweeps.id))
    .limit(2);
  if (!sweepId) return { before: latest };
  if (latest?.id !== sweepId) throw posErrors.refusal('sweep_not_found');
  return { before: earlier, sweep: latest };
}

// An account's journals are numbered in the order of its lock. Their times are those at which each
// transaction began, so the times only narrow the index, with room to spare.
const IN_PERIOD = `
  e.account_id = $1 and e.journal_id > $2 and e.journal_id < $3
  and e.at >= coalesce($4::timestamptz - interval '1 hour', '-infinity')
  and e.at <= coalesce($5::timestamptz + interval '1 hour', 'infinity')`;

const boundsOf = (store: Store, { before, sweep }: Period): unknown[] => [
  store.balanceAccountId,
  before?.journalId ?? 0,
  sweep?.journalId ?? Number.MAX_SAFE_INTEGER,
  before?.at ?? null,
  sweep?.at ?? null,
];

const totalOf = (reasons: string): string =>
  `coalesce(sum(amount) filter (where reason ${reasons}), 0)::bigint`;

const DAYS = `
  select to_char(at at time zone interval '+07:00', 'YYYY-MM-DD') as day,
         ${totalOf(`= 'store_payment'`)} as "salesSatang", ${totalOf(`= 'refund'`)} as "refundsSatang",
         ${totalOf(`= 'fee'`)} as "feesSatang", ${totalOf(`= 'coupon_subsidy'`)} as "couponsSatang",
         ${totalOf(`not in ('store_payment', 'refund', 'fee', 'coupon_subsidy')`)} as "otherSatang"
    from ledger.entries_view e where ${IN_PERIOD} group by 1 order by 1`;

const ENTRIES = `
  select to_json(e.at) as at, j.reference, e.reason, e.amount
    from ledger.entries_view e join ledger.journals_view j on j.id = e.journal_id
   where ${IN_PERIOD} order by e.id`;

const netOf = (day: Day): number =>
  day.salesSatang + day.refundsSatang + day.feesSatang + day.couponsSatang + day.otherSatang;

/** Read from the ledger, so each refund stands on the day on which it was made. */
export async function readStatement(
  db: Queryable,
  store: Store,
  sweepId?: number,
): Promise<Statement> {
  const period = await periodOf(db, store.id, sweepId);
  const { before, sweep } = period;
  const days = await db.query<Day>(DAYS, boundsOf(store, period));
  const openingSatang = before?.leftSatang ?? 0;
  const moved = days.reduce((sum, day) => sum + netOf(day), 0);
  return {
    openingSatang,
    days,
    sweep: sweep ? viewSweep(sweep) : null,
    closingSatang: openingSatang + moved - (sweep?.sweptSatang ?? 0),
  };
}

interface Line {
  at: string;
  reference: string;
  reason: string;
  amount: number;
}

const HEADERS = ['date', 'time', 'reference', 'entry', 'amount', 'balance'] as const;

type Request = CallInput<typeof statementFileLink>;
export type StatementFile = Download<Request>;

export const statementFile = (keys: Keys): StatementFile =>
  defineDownload(
    keys,
    'posBackend/statementFile',
    async (db, { storeId, sweepId, language }: Request) => {
      const store = await requireStore(db, { storeId });
      const period = await periodOf(db, storeId, sweepId);
      const lines = await db.query<Line>(ENTRIES, boundsOf(store, period));
      if (period.sweep) {
        const { at, transactionId: reference, sweptSatang } = viewSweep(period.sweep);
        lines.push({ at, reference, reason: reasons.store_sweep, amount: -sweptSatang });
      }
      let balance = period.before?.leftSatang ?? 0;
      const rows = lines.map(({ at, reference, reason, amount }) => {
        balance += amount;
        return [
          bangkokDay(at),
          formatTime(at, 'en'),
          reference,
          reasonText(reason)[language],
          inBaht(amount),
          inBaht(balance),
        ];
      });
      const header = HEADERS.map((column) => t(`salesFile.headers.${column}`)[language]);
      const name = `statement-${bangkokDay(period.sweep?.at ?? db.now())}.csv`;
      return { name, type: CSV_TYPE, body: toCsv([header, ...rows]) };
    },
  );
