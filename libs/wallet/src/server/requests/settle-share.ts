import { onlyRow, type Tx } from '@krapao/db';
import { lockAccounts } from '@krapao/ledger';
import type { ParsedInput } from '@krapao/protocol';
import { readSettings } from '@krapao/settings';
import { addMs, DAY_MS, formatBaht } from '@krapao/thai';
import { and, eq, gt, type SQL, sum } from 'drizzle-orm';
import { type cancelShares, type payShare, walletErrors } from '../../contract';
import { requireCard, requirePayingCard } from '../card/find-card';
import { requests, type Share, shares } from '../schema';
import { walletSettings } from '../settings';
import { type Receipt, transferBetweenCards } from '../transfer/transfer-between-cards';
import { closeReceipt } from './dishes';
import { requireRequest, statusOf } from './read-requests';

const named = (requestId: string, position?: number): SQL | undefined =>
  and(eq(shares.requestId, requestId), position ? eq(shares.position, position) : undefined);

/** Before any ledger account. Paying and cancelling meet at this lock, and the second sees what the first did. */
async function lockShares(tx: Tx, requestId: string, position?: number): Promise<Share[]> {
  const locked = await tx
    .select()
    .from(shares)
    .where(named(requestId, position))
    .orderBy(shares.position)
    .for('no key update');
  if (locked.length === 0) throw walletErrors.refusal('request_not_found');
  return locked;
}

/** A dinner must not trip the fraud rules, and a mule must not get past them by sending or paying requests. */
async function isOrdinary(
  tx: Tx,
  requesterId: string,
  payerId: string,
  amount: number,
): Promise<boolean> {
  const { ordinaryShare, ordinarySharesADay } = await readSettings(tx, walletSettings);
  const since = addMs(tx.now(), -DAY_MS);
  const { collected } = onlyRow(
    await tx
      .select({ collected: sum(shares.amount) })
      .from(requests)
      .innerJoin(shares, eq(shares.requestId, requests.id))
      .where(
        and(
          eq(requests.memberId, requesterId),
          gt(requests.expiresAt, since),
          gt(shares.paidAt, since),
        ),
      ),
  );
  const { paid } = onlyRow(
    await tx
      .select({ paid: sum(shares.amount) })
      .from(shares)
      .where(and(eq(shares.payerId, payerId), gt(shares.paidAt, since))),
  );
  return Number(paid) + amount <= ordinaryShare && Number(collected) + amount <= ordinarySharesADay;
}

export async function settleShare(
  tx: Tx,
  payerId: string,
  { requestId, position, feeSatang, amountSatang }: Omit<ParsedInput<typeof payShare>, 'pinCode'>,
): Promise<Receipt> {
  const request = await requireRequest(tx, requestId);
  const from = await requirePayingCard(tx, payerId);
  const to = await requireCard(tx, request.memberId);
  const share = onlyRow(await lockShares(tx, requestId, position));
  const status = statusOf(share, request, tx.now());
  if (status !== 'open') throw walletErrors.refusal(`share_${status}`);
  if (share.ticks && share.payerId !== payerId) throw walletErrors.refusal('request_not_found');
  if ((share.ticks || amountSatang !== undefined) && amountSatang !== share.amount)
    throw walletErrors.refusal('share_changed', { amount: formatBaht(share.amount) });

  // Under both cards, so that shares paid at once cannot each find the day's totals low.
  await lockAccounts(tx, [from.accountId, to.accountId]);
  const receipt = await transferBetweenCards(tx, {
    memberId: payerId,
    toCardNo: to.cardNo,
    amountSatang: share.amount,
    note: request.note,
    feeSatang,
    requested: await isOrdinary(tx, request.memberId, payerId, share.amount),
  });
  await tx
    .update(shares)
    .set({ status: 'paid', payerId, transactionId: receipt.transactionId, paidAt: tx.now() })
    .where(named(requestId, position));
  return receipt;
}

export async function withdrawShares(
  tx: Tx,
  memberId: string,
  { requestId, position }: ParsedInput<typeof cancelShares>,
): Promise<void> {
  const request = await requireRequest(tx, requestId);
  if (request.memberId !== memberId) throw walletErrors.refusal('request_not_found');
  if (request.receipt && !position) return closeReceipt(tx, requestId);
  const locked = await lockShares(tx, requestId, position);
  if (locked.every(({ status }) => status === 'paid')) throw walletErrors.refusal('share_paid');
  await tx
    .update(shares)
    .set({ status: 'cancelled' })
    .where(and(named(requestId, position), eq(shares.status, 'open')));
}
