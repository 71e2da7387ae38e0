import type { Tx } from '@krapao/db';
import { post } from '@krapao/ledger';
import { notifyMember } from '@krapao/member/server';
import { formatBaht } from '@krapao/thai';
import { and, eq, inArray } from 'drizzle-orm';
import { reasons } from '../ledger-terms';
import { alertFinance } from '../outside/alerts';
import { providerAccount, refundsOwed } from '../payment/moves';
import { t } from '../texts';

import { notice } from '../notices';
import { footerOf } from '../payment/announce';
import { findCharge, requirePayment } from '../payment/rows';
import { returns } from './schema';

type Return = typeof returns.$inferSelect;

/** Gives the row only to the one caller that found it in a status of `from`. */
export async function moveReturn(
  tx: Tx,
  id: number,
  from: Return['status'][],
  changes: Partial<Return>,
): Promise<Return | undefined> {
  const [moved] = await tx
    .update(returns)
    .set({ ...changes, changedAt: tx.now() })
    .where(and(eq(returns.id, id), inArray(returns.status, from)))
    .returning();
  return moved;
}

export async function handToFinance(
  tx: Tx,
  { id, status: from, refusals }: Return,
  status: 'manual' | 'refused' | 'unknown',
): Promise<void> {
  const spent = status === 'refused' && { sentAt: null, refusals: refusals + 1 };
  const owed = await moveReturn(tx, id, [from], { status, ...spent });
  if (!owed) return;
  const amount = formatBaht(owed.amountSatang);
  const chargeReference = owed.chargeReference ?? '';
  const text = t('alerts.refundUnconfirmed', { amount, chargeReference });
  await alertFinance(tx, 'card-refund', `return:${id}`, text);
}

export async function markRefunded(tx: Tx, owed: Return, proof?: string): Promise<void> {
  const changes = { status: 'done', proof: proof ?? owed.chargeReference } as const;
  if (!(await moveReturn(tx, owed.id, [owed.status], changes))) return;
  const from = await refundsOwed(tx);
  const to = await providerAccount(tx, '2c2p');
  const { reference } = await post(tx, {
    reason: reasons.refund_sent,
    source: `return:${owed.id}`,
    moves: [{ from, to, amount: owed.amountSatang }],
  });
  // They were last told that it was pending.
  const { memberId } = await requirePayment(
    tx,
    (await findCharge(tx, owed.chargeReference))?.paymentId ?? '',
  );
  const sent = {
    amount: formatBaht(owed.amountSatang),
    how: t('waysBack.sentToBankCard'),
    footer: footerOf(tx, reference),
  };
  await notifyMember(tx, memberId, notice('refundSent', sent));
}
