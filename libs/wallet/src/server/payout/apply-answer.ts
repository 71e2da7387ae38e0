import type { Tx } from '@krapao/db';
import { eq } from 'drizzle-orm';
import { payouts } from '../schema';
import { alertAbout } from './alerts';
import { announcePayout } from './announce-payout';
import { lockPayout, markFailed, markPaid, markReturned } from './end-payout';
import type { PayoutAnswer } from './gateway';
import type { Payout } from './open-payout';

async function end(tx: Tx, payout: Payout, answer: PayoutAnswer): Promise<Payout | void> {
  const { outcome, amountSatang } = answer;
  if (payout.status === 'pending') {
    if (outcome === 'rejected' || outcome === 'returned') return markFailed(tx, payout);
    if (outcome === 'refused') {
      await alertAbout(tx, payout, 'refused');
      return markFailed(tx, payout);
    }
    if (outcome !== 'paid') return undefined;
    return amountSatang === payout.amount
      ? markPaid(tx, payout, answer.bankReference)
      : alertAbout(tx, payout, 'wrong-amount');
  }
  if (payout.status === 'success' && payout.journalId && outcome === 'returned') {
    return markReturned(tx, payout, payout.journalId);
  }
  const contradicts = outcome === (payout.status === 'success' ? 'rejected' : 'paid');
  return contradicts ? alertAbout(tx, payout, 'contradicted') : undefined;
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
  await tx.update(payouts).set({ lastAnswer: answer.code }).where(eq(payouts.id, id));
  // A no to one of several sends says nothing of the others, which may still be on their way.
  if (to === 'send' && payout.sends > 1 && answer.outcome !== 'paid') {
    return payout.status === 'pending';
  }
  const ended = await end(tx, payout, answer);
  if (ended) await announcePayout(tx, ended);
  return (ended ?? payout).status === 'pending';
}
