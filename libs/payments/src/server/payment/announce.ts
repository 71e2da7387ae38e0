import type { Tx } from '@krapao/db';
import type { Party } from '@krapao/ledger';
import { notifyMember } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { dateTimeText } from '@krapao/texts';
import { formatBaht } from '@krapao/thai';
import { notice } from '../notices';
import type { Payment } from '../schema';
import { t } from '../texts';

/** The time and the reference, with which each of our notices ends. */
export function footerOf(tx: Tx, reference: string): Localized {
  return t('footer', { time: dateTimeText(tx.now()), reference });
}

export async function announceSettled(
  tx: Tx,
  { memberId, payeeMemberId, description, ...payment }: Payment,
  { from }: { from: Party },
): Promise<void> {
  const amount = formatBaht(payment.amountSatang);
  const footer = footerOf(tx, payment.transactionId ?? payment.id);
  if (payeeMemberId !== memberId) {
    await notifyMember(tx, memberId, notice('paid', { amount, description, footer }));
  }
  if (payeeMemberId) {
    const received = notice('received', { amount, description, name: from.name, footer });
    await notifyMember(tx, payeeMemberId, received);
  }
}
