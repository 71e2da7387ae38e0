import type { Book } from '@krapao/payments/server';
import { addMs, DAY_MS } from '@krapao/thai';
import { and, gt, gte, lt } from 'drizzle-orm';
import { payouts } from '../schema';
import { t } from '../texts';
import type { PayoutGateway } from './gateway';

/** The day's payouts beside what 2C2P says of each, for the daily reconciliation. */
export function payoutBook(gateway: PayoutGateway): Book {
  return {
    name: t('payoutBook'),
    paysOut: true,
    async lines(db, day, checkEach) {
      const start = new Date(`${day}T00:00:00+07:00`);
      const sent = await db
        .select()
        .from(payouts)
        .where(
          and(
            gte(payouts.createdAt, start),
            lt(payouts.createdAt, addMs(start, DAY_MS)),
            gt(payouts.sends, 0),
          ),
        );
      const items = sent.map((payout) => ({ ...payout, reference: payout.id }));
      return checkEach(items, async ({ reference, requestId, status, amount }) => {
        const { outcome, amountSatang = null } = await gateway.inquire(requestId);
        const unpaid = ['unknown', 'timed_out'].includes(outcome) ? null : 0;
        const theirsSatang = outcome === 'paid' ? amountSatang : unpaid;
        return { reference, oursSatang: status === 'success' ? amount : 0, theirsSatang };
      });
    },
  };
}
