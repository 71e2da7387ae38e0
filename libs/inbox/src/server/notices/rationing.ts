import { onlyRow, type Queryable } from '@krapao/db';
import { HOUR_MS, MINUTE_MS, startOfBangkokDay } from '@krapao/thai';
import type { receiptSettings } from '../settings';
import type { NoticePush } from './courier';

const EARLIER_TODAY = `
  select count(*)::int as earlier from (
    select from inbox.notices
    where member_id = $1 and at >= $2 and id < $3 and kind = $4
      and amount >= $5 and amount < $6 and (is_transfer or not $7) limit $8) first`;

interface Ration {
  /** How many of this size may still be pushed today, this one included. */
  left: number;
  summaryEveryMs: number;
}

const UNRATIONED: Ration = { left: Infinity, summaryEveryMs: 0 };

/**
 * Transfers are free and pushes are not, so only a day's first few receipts of little value are pushed.
 * Each size has its own ration, each way: a flood of ฿0.01 cannot hide a larger sum leaving.
 */
export async function rationOf(
  db: Queryable,
  { memberId, noticeId, notice: { kind, receipt }, at }: NoticePush,
  { tinyBelow, tinyADay, smallBelow, smallADay }: Record<keyof typeof receiptSettings, number>,
): Promise<Ration> {
  if (!receipt) return UNRATIONED;

  const isTiny = receipt.hundredths < tinyBelow;
  if (!isTiny && !(receipt.isTransfer && receipt.hundredths < smallBelow)) return UNRATIONED;

  const [from, below, most] = isTiny
    ? [0, tinyBelow, tinyADay]
    : [tinyBelow, smallBelow, smallADay];
  const values = [memberId, startOfBangkokDay(at), noticeId, kind, from, below, !isTiny, most];
  const { earlier } = onlyRow(await db.query<{ earlier: number }>(EARLIER_TODAY, values));
  return { left: most - earlier, summaryEveryMs: isTiny ? HOUR_MS : 10 * MINUTE_MS };
}
