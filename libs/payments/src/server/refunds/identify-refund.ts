import type { ListedRefund, RefundAnswer } from '../providers/2c2p/refund';
import type { returns } from './schema';

type Return = typeof returns.$inferSelect;

/**
 * What 2C2P's list of an invoice's refunds says of ours. The list has no idempotency keys, so a line
 * is ours if its amount is, and no `twin` (another return of that invoice and amount) explains it.
 */
export function identifyRefund(
  owed: Return,
  twins: readonly Return[],
  listed: readonly ListedRefund[],
): RefundAnswer {
  const alike = listed.filter(({ amountSatang }) => amountSatang === owed.amountSatang);
  const those = (verdict: RefundAnswer['verdict']): ListedRefund[] =>
    alike.filter((line) => line.verdict === verdict);
  if (twins.some(({ status, sentAt }) => status !== 'done' && sentAt))
    return { verdict: 'unknown' };

  const paidTwins = twins.filter(({ status }) => status === 'done');
  if (those('done').length > paidTwins.length) {
    const taken = paidTwins.map(({ proof }) => proof);
    return (
      those('done').findLast(({ proof = '' }) => !taken.includes(proof)) ?? { verdict: 'done' }
    );
  }
  if (those('pending').length > 0) return { verdict: 'pending' };

  const earlierRefusals = [owed, ...twins].reduce((sum, { refusals }) => sum + refusals, 0);
  // A paid line that a twin only seems to explain may be ours, and a refusal would then pay twice.
  const isEveryPaymentKnown = those('done').every(({ proof }) =>
    paidTwins.some((twin) => twin.proof === proof),
  );
  const isRefused =
    those('refused').length > earlierRefusals &&
    those('unknown').length === 0 &&
    isEveryPaymentKnown;
  return { verdict: isRefused ? 'refused' : 'unknown' };
}
