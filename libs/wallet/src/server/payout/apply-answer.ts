import type { Tx } from '@krapao/db';
import { eq } from 'drizzle-orm';
import { payouts } from '../schema';
import { isVerdict } from './2c2p-payouts';
import { alertAbout } from './alerts';
import { announcePayout } from './announce-payout';
import { lockPayout, markFailed, markPaid, markReturned } from './end-payout';
import type { PayoutAnswer } from './gateway';
import type { Payout } from './open-payout';

async function end(tx: Tx, payout: Payout, answer: PayoutAnswer): Promise<Payout | undefined> {
  const { outcome, amountSatang } = answer;
  if (payout.status === 'pending') {
    if (outcome === 'rejected' || outcome === 'returned') return markFailed(tx, payout);
    if (outcome === 'refused') {
      await alertAbout(tx, payout, 'refused');
      return markFailed(tx, payout);
    }
    if (outcome !== 'paid') return undefined;
    if (amountSatang === payout.amount) return markPaid(tx, payout, answer.bankReference);
    await alertAbout(tx, payout, 'wrong-amount');
    return undefined;
  }
  if (payout.status === 'success' && payout.journalId && outcome === 'returned') {
    return markReturned(tx, payout, payout.journalId);
  }
  const contradicts = outcome === (payout.status === 'success' ? 'rejected' : 'paid');
  if (contradicts) await alertAbout(tx, payout, 'contradicted');
  return undefined;
}

/** Acts on what the provider said, to a `send` or an `inquiry`. Gives whether it is still pending. */
export async function applyAnswer(
  tx: Tx,
  id: string,
  answer: PayoutAnswer,
  to: 'send' | 'inquiry',
): Promise<boolean> {
  const payout = await lockPayout(tx, id);
  if (!payout) return false;
  // A no to one of several sends says nothing of the others, which may still be on their way.
  const isOneOfSeveral =
    to === 'send' && payout.sends > 1 && !['paid', 'accepted'].includes(answer.outcome);
  const saysNothing = isOneOfSeveral || ['unknown', 'not_found'].includes(answer.outcome);
  if (!saysNothing || !isVerdict(payout.lastAnswer))
    await tx.update(payouts).set({ lastAnswer: answer.code }).where(eq(payouts.id, id));
  if (isOneOfSeveral) return payout.status === 'pending';
  const ended = await end(tx, payout, answer);
  if (ended) await announcePayout(tx, ended);
  return (ended ?? payout).status === 'pending';
}
