import { instant, localized } from '@krapao/protocol';
import * as z from 'zod/mini';

export const refundView = z.object({
  transactionId: z.string(),
  at: instant,
  amountSatang: z.int(),
  /** Points come back at once. */
  pointsHundredths: z.int(),
  moneySatang: z.int(),
  /** Where the money is. Null where points had paid it all. */
  money: z.nullable(z.enum(['on_card', 'sent', 'to_bank_card', 'with_staff'])),
  reason: z.nullable(localized(400)),
});
export type RefundView = z.output<typeof refundView>;

export const isPendingRefund = ({ money }: RefundView): boolean =>
  money === 'to_bank_card' || money === 'with_staff';

interface Refunded {
  /** `pending` while any of the money has yet to reach the payer. */
  state: 'none' | 'pending' | 'part' | 'all';
  /** The payment no longer stands, wherever its money is. */
  isWhole: boolean;
  backSatang: number;
  pendingSatang: number;
}

/** What every screen says about a payment's refunds. */
export function refundedOf(amountSatang: number, refunds: readonly RefundView[]): Refunded {
  const total = refunds.reduce((sum, refund) => sum + refund.amountSatang, 0);
  const pendingSatang = refunds
    .filter(isPendingRefund)
    .reduce((sum, { moneySatang }) => sum + moneySatang, 0);
  const isWhole = total === amountSatang;
  const figures = { isWhole, pendingSatang, backSatang: total - pendingSatang };
  if (total === 0) return { ...figures, state: 'none' };
  if (pendingSatang > 0) return { ...figures, state: 'pending' };
  return { ...figures, state: isWhole ? 'all' : 'part' };
}
