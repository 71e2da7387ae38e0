import type { Db, Tx } from '@krapao/db';
import { enqueue } from '@krapao/jobs';
import { post } from '@krapao/ledger';
import { addMs, DAY_MS, formatBaht, MINUTE_MS } from '@krapao/thai';
import { and, eq, inArray } from 'drizzle-orm';
import { reasons } from '../ledger-terms';
import { alertFinance } from '../outside/alerts';
import { providerAccount, refundsOwed } from '../payment/moves';
import type { CardRefunds } from '../providers/2c2p/refund';
import { unlessDown } from '../providers/gateway';
import { returns } from '../schema';
import { t } from '../texts';
import { cardRefundJob } from './give-back';

type Return = typeof returns.$inferSelect;

const PATIENCE_MS: Record<string, number> = { due: 3 * DAY_MS, sending: 10 * MINUTE_MS };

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

async function handToFinance(
  tx: Tx,
  id: number,
  from: Return['status'],
  status: Return['status'],
): Promise<void> {
  const owed = await moveReturn(tx, id, [from], { status });
  if (!owed) return;
  const amount = formatBaht(owed.amountSatang);
  const chargeReference = owed.chargeReference ?? '';
  const text = t('alerts.refundUnconfirmed', { amount, chargeReference });
  await alertFinance(tx, 'card-refund', `return:${id}`, text);
}

/** 2C2P's refund takes no idempotency key, so it is sent once, and a lost answer goes to finance. */
export async function sendCardRefund(
  db: Db,
  provider: CardRefunds | undefined,
  id: number,
): Promise<void> {
  const [owed] = await db.select().from(returns).where(eq(returns.id, id));
  if (owed?.status !== 'due' || !owed.chargeReference) return;
  if (!provider) return db.transaction((tx) => handToFinance(tx, id, 'due', 'manual'));
  if (!(await unlessDown(provider.isSettled(owed.chargeReference)))) return;
  if (!(await db.transaction((tx) => moveReturn(tx, id, ['due'], { status: 'sending' })))) return;

  const answer = await unlessDown(provider.refund(owed.chargeReference, owed.amountSatang));
  await db.transaction(async (tx) => {
    if (!answer?.proof) return handToFinance(tx, id, 'sending', answer ? 'refused' : 'unknown');
    if (
      !(await moveReturn(tx, id, ['sending', 'unknown'], { status: 'done', proof: answer.proof }))
    )
      return;
    const from = await refundsOwed(tx);
    const to = await providerAccount(tx, '2c2p');
    await post(tx, {
      reason: reasons.refund_sent,
      source: `return:${id}`,
      moves: [{ from, to, amount: owed.amountSatang }],
    });
  });
}

/** Tries again those that were not yet settled at 2C2P, and gives up on those that are stuck. */
export async function sweepCardRefunds(db: Db): Promise<void> {
  const open = await db
    .select()
    .from(returns)
    .where(inArray(returns.status, ['due', 'sending']));
  for (const { id, status, changedAt } of open) {
    await db.transaction(async (tx) => {
      if (addMs(changedAt, PATIENCE_MS[status] ?? 0) <= tx.now())
        await handToFinance(tx, id, status, status === 'due' ? 'manual' : 'unknown');
      else if (status === 'due') await enqueue(tx, cardRefundJob, { returnId: id });
    });
  }
}
