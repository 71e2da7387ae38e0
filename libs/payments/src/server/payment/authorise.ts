import type { Tx } from '@krapao/db';
import { clearDebits, type ClearedDebits } from '@krapao/ledger';
import { memberErrors } from '@krapao/member/contract';
import { approveOutflow } from '@krapao/member/server';
import { formatBaht } from '@krapao/thai';
import {
  isOutside,
  paymentErrors,
  pointsFor,
  type Source,
  type SourceChoice,
} from '../../contract';
import { bankCardRoom, isTopUp } from '../bank-card/monthly-limit';
import { sellerOf, type Context } from '../context';
import type { Payment } from '../schema';
import { debitOf, lockPurses, type LockedPurse, type Purses, type Sale } from './purses';

export interface Split {
  source: Source;
  pointsSatang: number;
  pointsHundredths: number;
}

export interface Circumstances {
  /** No member is present, as with a renewal. It does not count against the cooling-off cap. */
  unattended?: boolean;
  /** Demo history: no provider is asked, and no message is sent. */
  demo?: boolean;
}

async function splitOf(tx: Tx, context: Context, sale: Sale, choice: SourceChoice): Promise<Split> {
  const { source } = choice;
  const seller = sellerOf(context, sale.seller);
  const offered = seller.sources.includes(source) && (isOutside(source) || context[source]);
  if (!offered) throw paymentErrors.refusal('source_not_offered');

  const pointsSatang = source === 'points' ? sale.amountSatang : (choice.pointsSatang ?? 0);
  if (pointsSatang === 0) return { source, pointsSatang, pointsHundredths: 0 };
  if (!context.points || (source !== 'points' && !seller.mixesPoints))
    throw paymentErrors.refusal('source_not_offered');
  if (source !== 'points' && pointsSatang >= sale.amountSatang)
    throw paymentErrors.refusal('points_share_invalid');

  const { satangPerPoint } = await context.points(tx, sale.memberId);
  if ((choice.satangPerPoint ?? satangPerPoint) !== satangPerPoint)
    throw paymentErrors.refusal('rate_changed');
  return { source, pointsSatang, pointsHundredths: pointsFor(pointsSatang, satangPerPoint) };
}

function requireFunds(
  purse: LockedPurse | undefined,
  source: 'card' | 'points',
  amount: number,
): void {
  if (!purse || purse.unavailable || purse.status !== 'open')
    throw paymentErrors.refusal('source_unavailable');
  if (purse.available < amount) throw paymentErrors.refusal(`${source}_insufficient`);
}

async function requireBankCardRoom(tx: Tx, sale: Sale & { id?: string }): Promise<void> {
  const { limit, room } = await bankCardRoom(tx, sale.memberId, sale.id);
  if (sale.amountSatang - sale.feeSatang > room)
    throw paymentErrors.refusal('bank_card_limit', {
      limit: formatBaht(limit),
      room: formatBaht(room),
    });
}

/** Points are approved when they are chosen, and leave only once the rest has been paid. */
export function pointsApprovedEarlier({ points }: Purses, hundredths: number): ClearedDebits {
  return clearDebits(debitOf(points, hundredths));
}

/** Locks the accounts and checks a choice. When it refuses, it has written nothing. */
export async function authorise(
  tx: Tx,
  context: Context,
  sale: Sale & Partial<Pick<Payment, 'id' | 'pointsHundredths' | 'pointsSatang'>>,
  choice: SourceChoice,
  { unattended, demo }: Circumstances = {},
): Promise<{ split: Split; purses: Purses; clearance: ClearedDebits }> {
  const split = await splitOf(tx, context, sale, choice);
  const { source, pointsSatang, pointsHundredths } = split;
  if (isOutside(source) && !demo && !context.gateways[source])
    throw paymentErrors.refusal('source_unavailable');

  const purses = await lockPurses(tx, context, sale, source);
  const cardSatang = source === 'card' ? sale.amountSatang - pointsSatang : 0;
  if (cardSatang > 0) requireFunds(purses.card, 'card', cardSatang);
  // What an earlier choice put on hold is already set aside, and already counted.
  if (pointsHundredths > 0)
    requireFunds(purses.points, 'points', pointsHundredths - (sale.pointsHundredths ?? 0));
  if (sale.payeeMemberId && (!purses.payee || purses.payee.unavailable))
    throw paymentErrors.refusal('payee_not_ready');

  if (source === 'bank_card' && isTopUp(sale) && !demo) await requireBankCardRoom(tx, sale);
  const heldBefore = Math.min(pointsHundredths, sale.pointsHundredths ?? 0);
  const { member, clearance } = await approveOutflow(tx, {
    memberId: sale.memberId,
    kind: isTopUp(sale) ? 'conversion' : 'payment',
    debits: [
      ...debitOf(purses.card, cardSatang),
      ...debitOf(purses.points, pointsHundredths - heldBefore),
    ],
    satang: cardSatang + Math.max(0, pointsSatang - (sale.pointsSatang ?? 0)),
    to: sale.payeeMemberId ? { type: 'member', id: sale.payeeMemberId } : { type: 'operator' },
    agreed: unattended || isTopUp(sale),
  });
  // One chargeback must not be paid off with the next.
  if (source === 'bank_card' && member.outflowBlocks.includes('debt'))
    throw memberErrors.refusal('debt_outstanding');
  return { split, purses, clearance: [...clearance, ...pointsApprovedEarlier(purses, heldBefore)] };
}
