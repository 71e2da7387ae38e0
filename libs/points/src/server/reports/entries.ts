import { onlyRow, sumOrZero, type Queryable } from '@krapao/db';
import { cursorParts, toPage } from '@krapao/http';
import { entriesView, type JournalDetails, journalsView, readMonthTotals } from '@krapao/ledger';
import type { Page } from '@krapao/protocol';
import { addMs, DAY_MS, startOfBangkokDay } from '@krapao/thai';
import { and, desc, eq, gt, gte, inArray, lt, not, sql, type SQL } from 'drizzle-orm';
import type { Entry, EntryFilter, EntryType } from '../../contract';
import { findAccount } from '../accounts';
import { reasons } from '../ledger-terms';
import { bonuses, oldHistory } from '../schema';
import { dailyBonuses, entryOfDay, isOnOthers } from './daily-bonuses';
import { hasMonth, within } from './period';

/** A ledger reason's type when points come in, and when they leave. Any other reason is "other". */
const TYPES: Record<string, [EntryType, EntryType]> = {
  point_transfer: ['from_friend', 'to_friend'],
  bonus: ['bonus', 'taken_back'],
  bonus_taken_back: ['bonus', 'taken_back'],
  purchase: ['sale', 'goods'],
  store_payment: ['sale', 'goods'],
  refund: ['refund', 'taken_back'],
  fee: ['refund', 'fee'],
  reward: ['reward', 'other_out'],
  old_points: ['old_points', 'other_out'],
  top_up: ['other_in', 'card_top_up'],
  bot: ['other_in', 'buy_bot'],
  renewal: ['other_in', 'auto_deduction'],
  ai_credit: ['other_in', 'ai_credit'],
  bill_payment: ['other_in', 'bill_payment'],
  mobile_top_up: ['other_in', 'mobile_top_up'],
};

function typeWhen(side: 0 | 1, otherwise: EntryType): SQL {
  const cases = Object.entries(TYPES).map(
    ([reason, types]) => `when '${reason}' then '${types[side]}'`,
  );
  return sql`case ${entriesView.reason} ${sql.raw(`${cases.join(' ')} else '${otherwise}'`)} end`;
}

export const LEDGER_TYPE = sql<EntryType>`case when ${entriesView.amount} > 0
  then ${typeWhen(0, 'other_in')} else ${typeWhen(1, 'other_out')} end`;

export const LEDGER_ENTRY = {
  id: entriesView.id,
  at: entriesView.at,
  type: LEDGER_TYPE,
  amount: entriesView.amount,
  transactionId: journalsView.reference,
  details: journalsView.details,
};

interface Row {
  id: number;
  at: Date;
  type: EntryType;
  amount: number;
  transactionId?: string;
  details?: JournalDetails;
  note?: string;
}

export function entryOf({ id, at, type, amount, transactionId, details, note }: Row): Entry {
  return {
    id: transactionId ? String(id) : `old-${id}`,
    at: at.toISOString(),
    type,
    amountHundredths: amount,
    transactionId: transactionId ?? null,
    note: note || undefined,
    ...details,
  };
}

const tableOf = ({ system }: EntryFilter): typeof oldHistory | typeof entriesView =>
  system ? oldHistory : entriesView;

/** What is taken back belongs to its bonus's period, as it does in the report of bonuses. */
function ofBonuses(period: EntryFilter['period'], now: Date): SQL | undefined {
  const earnedThen = sql`exists (
    select from ledger.journals_view paid join ${bonuses}
        on ${bonuses.id} = case when paid.source like 'bonus:%' then substr(paid.source, 7)::bigint end
     where paid.id = ${entriesView.journalId} and ${within(bonuses.at, period, now)})`;
  return and(
    inArray(entriesView.reason, [reasons.bonus, reasons.bonus_taken_back]),
    period && earnedThen,
  );
}

async function matching(
  db: Queryable,
  memberId: string,
  filter: EntryFilter,
): Promise<SQL | undefined> {
  const { system, period, direction, type } = filter;
  const table = tableOf(filter);
  const ofType = type && sql`${system ? oldHistory.type : LEDGER_TYPE} = ${type}`;
  return and(
    system
      ? eq(oldHistory.memberId, memberId)
      : eq(entriesView.accountId, (await findAccount(db, memberId, 'wallet'))?.id ?? 0),
    type === 'bonus' && !system
      ? ofBonuses(period, db.now())
      : and(within(table.at, period, db.now()), ofType),
    direction && (direction === 'in' ? gt : lt)(table.amount, 0),
  );
}

/** Where an entry stands in the list. A day's total has the id 0. */
interface Placed {
  at: Date;
  id: number;
  entry: Entry;
}

function parseCursor(cursor: string): Omit<Placed, 'entry'> {
  const [time, id] = cursorParts(cursor, /^(-?\d{1,13}):(\d{1,15})$/);
  return { at: new Date(Number(time)), id: Number(id) };
}

const newestFirst = (a: Omit<Placed, 'entry'>, b: Omit<Placed, 'entry'>): number =>
  b.at.getTime() - a.at.getTime() || b.id - a.id;

export async function readEntries(
  db: Queryable,
  memberId: string,
  { cursor, limit, ...filter }: EntryFilter & { cursor?: string; limit: number },
): Promise<Page<Entry>> {
  const table = tableOf(filter);
  const matches = await matching(db, memberId, filter);
  const after = cursor ? parseCursor(cursor) : undefined;
  const older = after && sql`(${table.at}, ${table.id}) < (${after.at.toISOString()}, ${after.id})`;
  const query = filter.system
    ? db.select().from(oldHistory)
    : db
        .select(LEDGER_ENTRY)
        .from(entriesView)
        .innerJoin(journalsView, eq(journalsView.id, entriesView.journalId));
  const rows: Row[] = await query
    .where(and(matches, older, filter.system ? undefined : not(isOnOthers)))
    .orderBy(desc(table.at), desc(table.id))
    .limit(limit + 1);
  const placed: Placed[] = rows.map((row) => ({ at: row.at, id: row.id, entry: entryOf(row) }));

  if (!filter.system) {
    // Whole days, and only those that this page can reach.
    const oldest = rows[limit]?.at;
    const days = and(
      oldest && gte(entriesView.at, startOfBangkokDay(oldest)),
      after && lt(entriesView.at, addMs(startOfBangkokDay(after.at), DAY_MS)),
    );
    const totals = await dailyBonuses(db, and(matches, days));
    placed.push(...totals.map((total) => ({ at: total.at, id: 0, entry: entryOfDay(total) })));
  }

  const rest = placed.filter((one) => !after || newestFirst(after, one) < 0).sort(newestFirst);
  const page = toPage(rest, limit, ({ at, id }) => `${at.getTime()}:${id}`);
  return { ...page, items: page.items.map(({ entry }) => entry) };
}

async function totalsOfWallet(
  db: Queryable,
  memberId: string,
  { period, direction }: EntryFilter,
): Promise<{ in: number; out: number }> {
  const wallet = await findAccount(db, memberId, 'wallet');
  const months = wallet ? await readMonthTotals(db, wallet.id) : [];
  const totals = { in: 0, out: 0 };
  for (const { month, entriesIn, entriesOut } of months) {
    if (!hasMonth(period, month, db.now())) continue;
    if (direction !== 'out') totals.in += entriesIn;
    if (direction !== 'in') totals.out += entriesOut;
  }
  return totals;
}

export async function readTotals(
  db: Queryable,
  memberId: string,
  filter: EntryFilter,
): Promise<{ in: number; out: number }> {
  if (!filter.system && !filter.type) return totalsOfWallet(db, memberId, filter);
  const table = tableOf(filter);
  const totals = {
    in: sumOrZero(sql`greatest(${table.amount}, 0)`),
    out: sumOrZero(sql`greatest(-${table.amount}, 0)`),
  };
  return onlyRow(
    await db
      .select(totals)
      .from(table)
      .where(await matching(db, memberId, filter)),
  );
}
