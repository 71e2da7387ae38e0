import { onlyRow, type Tx } from '@krapao/db';
import {
  commonAccounts,
  commonReasons,
  holdsView,
  lockAccounts,
  post,
  postHold,
  reverse,
  systemAccount,
  voidHold,
} from '@krapao/ledger';
import { eq } from 'drizzle-orm';
import { reopenCard } from '../card/closing';
import { requireCard } from '../card/find-card';
import { accountNames, reasons } from '../ledger-terms';
import { payouts } from '../schema';
import { alertAbout } from './alerts';
import type { Payout } from './open-payout';

const PAID_OUT = accountNames['2c2p-payouts'];

/** Whoever ends a payout holds this lock, so it ends one way only. */
export async function lockPayout(tx: Tx, id: string): Promise<Payout | undefined> {
  const [payout] = await tx.select().from(payouts).where(eq(payouts.id, id)).for('no key update');
  return payout;
}

async function record(tx: Tx, { id }: Payout, change: Partial<Payout>): Promise<Payout> {
  const ended = { ...change, endedAt: tx.now() };
  return onlyRow(await tx.update(payouts).set(ended).where(eq(payouts.id, id)).returning());
}

export async function markPaid(tx: Tx, payout: Payout, bankReference?: string): Promise<Payout> {
  const journal = await postHold(tx, payout.holdId, [
    { to: await systemAccount(tx, 'baht', PAID_OUT), amount: payout.amount },
    {
      to: await systemAccount(tx, 'baht', commonAccounts['fee-income']),
      amount: payout.fee,
      reason: commonReasons.fee,
    },
  ]);
  return record(tx, payout, { status: 'success', journalId: journal.id, bankReference });
}

export async function markFailed(tx: Tx, payout: Payout): Promise<Payout> {
  await voidHold(tx, payout.holdId);
  await reopenCard(tx, await requireCard(tx, payout.memberId));
  return record(tx, payout, { status: 'fail' });
}

/** The bank sent back what had been paid. The fee goes back with it. */
export async function markReturned(tx: Tx, payout: Payout, journalId: number): Promise<Payout> {
  const hold = onlyRow(await tx.select().from(holdsView).where(eq(holdsView.id, payout.holdId)));
  const [card] = await lockAccounts(tx, [hold.accountId]);
  const source = `payout:${payout.id}`;
  if (card.status === 'closed') {
    const to = await systemAccount(tx, 'baht', accountNames['unclaimed-funds']);
    const moves = [
      { from: await systemAccount(tx, 'baht', PAID_OUT), to, amount: payout.amount },
      {
        from: await systemAccount(tx, 'baht', commonAccounts['fee-income']),
        to,
        amount: payout.fee,
      },
    ];
    await post(tx, { reason: reasons.unclaimed, source, moves });
    await alertAbout(tx, payout, 'unclaimed');
  } else {
    const details = { from: hold.details.to, to: hold.details.from };
    await reverse(tx, journalId, { reason: reasons.withdrawal, source, details });
    await reopenCard(tx, await requireCard(tx, payout.memberId));
  }
  return record(tx, payout, { status: 'refund' });
}
