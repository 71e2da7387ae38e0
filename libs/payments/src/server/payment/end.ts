import type { Tx } from '@krapao/db';
import { publish } from '@krapao/jobs';
import { voidHold } from '@krapao/ledger';
import { type PaymentPorts, sellerOf } from '../context';
import { factsOf, paymentEnded } from '../events';
import { setPromoAside } from '../promo/spend';
import type { Payment } from '../schema';
import { lockPurses } from './purses';
import { lockPayment, updatePayment } from './rows';

/** Ends a waiting payment, and frees its points. Any other is given back as it is. */
export async function endPayment(
  tx: Tx,
  ports: PaymentPorts,
  id: string,
  status: 'timeout' | 'cancelled',
): Promise<Payment> {
  const payment = await lockPayment(tx, ports, id);
  if (payment.status !== 'waiting') return payment;
  const seller = sellerOf(ports, payment.seller);
  const ended = await updatePayment(tx, id, {
    status,
    pointsHoldId: null,
    promoHoldId: null,
    promoHundredths: 0,
  });
  await seller.onEnded?.(tx, ended);
  if (payment.promoHoldId)
    await setPromoAside(tx, payment, await lockPurses(tx, ports, payment, payment.source), 0);
  if (payment.pointsHoldId) await voidHold(tx, payment.pointsHoldId);
  await publish(tx, paymentEnded, { ...factsOf(ended, seller, tx.now()), status });
  return ended;
}
