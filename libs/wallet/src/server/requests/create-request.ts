import { randomBytes } from 'node:crypto';
import type { Queryable, Tx } from '@krapao/db';
import type { ParsedInput } from '@krapao/protocol';
import { readSettings } from '@krapao/settings';
import { addMs, DAY_MS, formatBaht } from '@krapao/thai';
import { type createRequest, divide, sumOfShares, walletErrors } from '../../contract';
import { isSplittable } from '../../contract/history';
import { type Card, requirePayingCard } from '../card/find-card';
import { readTransactions } from '../history/read-transactions';
import { requests, shares } from '../schema';
import { walletSettings } from '../settings';

/** What is left, after refunds, of a payment or transfer that the member made. */
async function paidIn(db: Queryable, { accountId }: Card, transactionId: string): Promise<number> {
  const [paid] = (await readTransactions(db, accountId, { transactionId, limit: 1 })).items;
  if (!paid || !isSplittable(paid)) throw walletErrors.refusal('transaction_not_found');
  return -paid.amountSatang - paid.refundedSatang;
}

export async function insertRequest(
  tx: Tx,
  request: Pick<typeof requests.$inferInsert, 'memberId' | 'note' | 'total' | 'receipt'>,
  days: number,
): Promise<string> {
  const id = randomBytes(16).toString('base64url');
  const expiresAt = addMs(tx.now(), days * DAY_MS);
  await tx.insert(requests).values({ ...request, id, createdAt: tx.now(), expiresAt });
  return id;
}

export async function openRequest(
  tx: Tx,
  memberId: string,
  input: ParsedInput<typeof createRequest>,
): Promise<string> {
  const { totalSatang: total, transactionId, note = '', days } = input;
  const card = await requirePayingCard(tx, memberId);
  const { transferMinimum, balanceLimit } = await readSettings(tx, walletSettings);
  const most = transactionId ? await paidIn(tx, card, transactionId) : balanceLimit;
  if (total > most) throw walletErrors.refusal('total_too_large', { most: formatBaht(most) });

  const asked = divide(total, input.split ?? { by: 'amounts', shares: [{ amountSatang: total }] });
  if (sumOfShares(asked) > total) throw walletErrors.refusal('shares_exceed_total');
  if (asked.some(({ amountSatang }) => amountSatang < transferMinimum))
    throw walletErrors.refusal('share_too_small', { minimum: formatBaht(transferMinimum) });

  const id = await insertRequest(tx, { memberId, note, total }, days);
  await tx.insert(shares).values(
    asked.map(({ name, amountSatang: amount }, index) => ({
      requestId: id,
      position: index + 1,
      name,
      amount,
    })),
  );
  return id;
}
