import { onlyRow, type Queryable } from '@krapao/db';
import type { Reason } from '@krapao/ledger';
import type { Member } from '@krapao/member/server';
import { readSetting } from '@krapao/settings';
import { startOfBangkokDay } from '@krapao/thai';
import { reasons } from '../ledger-terms';
import { pointsSettings } from '../settings';

/** What an account's entries of one reason add up to today, in either direction. */
export async function movedToday(
  db: Queryable,
  accountId: number,
  reason: Reason,
): Promise<number> {
  const rows = await db.query<{ moved: number }>(
    `select coalesce(sum(abs(amount)), 0)::bigint as moved from ledger.entries_view
      where account_id = $1 and at >= $2 and reason = $3`,
    [accountId, startOfBangkokDay(db.now()), reason],
  );
  return onlyRow(rows).moved;
}

/** It is exact only while the account is locked. */
export async function dailyCapacity(
  db: Queryable,
  { tier }: Member,
  accountId: number,
): Promise<{ limit: number; left: number }> {
  const limit = await readSetting(db, pointsSettings[tier]);
  return {
    limit,
    left: Math.max(0, limit - (await movedToday(db, accountId, reasons.point_transfer))),
  };
}
