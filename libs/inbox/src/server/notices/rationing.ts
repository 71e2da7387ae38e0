import { onlyRow, type Queryable } from '@krapao/db';
import { startOfBangkokDay } from '@krapao/thai';
import type { receiptSettings } from '../settings';
import type { NoticePush } from './courier';

const EARLIER_TODAY = `
  select count(*)::int as earlier from (
    select from inbox.notices
    where member_id = $1 and at >= $2 and id < $3 and kind = $4
      and amount >= $5 and amount < $6 and (is_transfer or not $7) limit $8) first`;

/**
 * Transfers are free and pushes are not, so only a day's first few receipts of little value are pushed.
 * Each size has its own ration, each way: a flood of ฿0.01 cannot hide a larger sum leaving.
 */
export async function rationOf(
  db: Queryable,
  { memberId, noticeId, notice: { kind, receipt }, at }: NoticePush,
  { tinyBelow, tinyADay, smallBelow, smallADay }: Record<keyof typeof receiptSettings, number>,
): Promise<'within' | 'last' | 'over'> {
  if (!receipt) return 'within';

  const isTiny = receipt.hundredths < tinyBelow;
  if (!isTiny && !(receipt.isTransfer && receipt.hundredths < smallBelow)) return 'within';

  const [from, below, most] = isTiny
    ? [0, tinyBelow, tinyADay]
    : [tinyBelow, smallBelow, smallADay];
  const values = [memberId, startOfBangkokDay(at), noticeId, kind, from, below, !isTiny, most];
  const { earlier } = onlyRow(await db.query<{ earlier: number }>(EARLIER_TODAY, values));
  if (earlier >= most) return 'over';
  return earlier === most - 1 ? 'last' : 'within';
}
