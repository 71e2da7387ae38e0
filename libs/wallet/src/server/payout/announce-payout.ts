import type { Tx } from '@krapao/db';
import { notifyMember } from '@krapao/member/server';
import type { AppLink } from '@krapao/protocol';
import { localize } from '@krapao/texts';
import { formatBaht } from '@krapao/thai';
import { notice } from '../notices';
import { t } from '../texts';
import type { Payout } from './open-payout';

/** Tells the member how it ended. */
export async function announcePayout(tx: Tx, payout: Payout): Promise<void> {
  const amount = formatBaht(payout.amount);
  const fee = formatBaht(payout.fee);
  const total = formatBaht(payout.amount + payout.fee);
  const reference = payout.id;
  const link: AppLink = `/payout/bill?id=${reference}`;
  const receipt = {
    amount: localize(() => amount),
    hundredths: payout.amount,
    party: t('payoutParty'),
    fee: localize(() => fee),
    reference,
  };
  const outcome =
    payout.status === 'success'
      ? notice('payoutPaid', { amount, fee, reference }, { link, receipt })
      : notice(
          payout.status === 'refund' ? 'payoutReturned' : 'payoutFailed',
          {
            amount,
            total,
            reference,
          },
          { link },
        );
  await notifyMember(tx, payout.memberId, outcome);
}
