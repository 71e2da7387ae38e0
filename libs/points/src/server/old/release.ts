import type { Db, Tx } from '@krapao/db';
import { BY_OPERATOR, lockAccounts, post } from '@krapao/ledger';
import { requireMember } from '@krapao/member/server';
import { readSetting } from '@krapao/settings';
import { startOfBangkokDay } from '@krapao/thai';
import { findAccount, OLD_SYSTEM, partyOf, walletOf } from '../accounts';
import { reasons } from '../ledger-terms';
import { pointsSettings } from '../settings';
import { movedToday } from '../transfer/daily-limit';

/** Moves what is left of today's part into the wallet, so it is safe to repeat. */
export async function releaseOldPoints(tx: Tx, memberId: string): Promise<void> {
  const found = await findAccount(tx, memberId, 'old');
  if (!found) return;
  const [old, wallet] = await lockAccounts(tx, [found.id, await walletOf(tx, memberId)]);
  const perDay = await readSetting(tx, pointsSettings.oldPerDay);
  const amount = Math.min(
    old.available,
    perDay - (await movedToday(tx, wallet.id, reasons.old_points)),
  );
  if (amount <= 0) return;
  await post(tx, {
    reason: reasons.old_points,
    // Between the member's own accounts, on the operator's schedule.
    clearance: BY_OPERATOR,
    details: { from: OLD_SYSTEM, to: partyOf(await requireMember(tx, memberId)) },
    moves: [{ from: old.id, to: wallet.id, amount }],
  });
}

/** For members who have claimed their account, and have had nothing today. */
export async function releaseAllOldPoints(db: Db): Promise<void> {
  const due = await db.query<{ id: string }>(
    `select m.id from points.old_members o
       join member.members_view m on m.id = o.member_id and m.status = 'active' and m.line_user_id is not null
       join ledger.accounts_view a on a.owner_id = m.id and a.asset = 'points' and a.name = 'old' and a.balance > 0
      where not exists (select from ledger.entries_view where account_id = a.id and at >= $1 and reason = $2)`,
    [startOfBangkokDay(db.now()), reasons.old_points],
  );
  for (const { id } of due) await db.transaction((tx) => releaseOldPoints(tx, id));
}
