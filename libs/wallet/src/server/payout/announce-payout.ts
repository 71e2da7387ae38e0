import type { Tx } from '@krapao/db';
import { notifyMember } from '@krapao/member/server';
import { formatBaht } from '@krapao/thai';
import { notice } from '../notices';
import type { Payout } from './open-payout';

/** Tells the member how it ended. */
export async function announcePayout(tx: Tx, payout: Payout): Promise<void> {
  const amount = formatBaht(payout.amount);
  const fee = formatBaht(payout.fee);
  const total = formatBaht(payout.amount + payout.fee);
  const reference = payout.id;
  const outcome =
    payout.status === 'success'
      ? notice('payoutPaid', { amount, fee, reference })
      : notice(payout.status === 'refund' ? 'payoutReturned' : 'payoutFailed', {
          amount,
          total,
          reference,
        });
  await notifyMember(tx, payout.memberId, outcome);
}
