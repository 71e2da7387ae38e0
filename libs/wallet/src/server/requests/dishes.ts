import type { Tx } from '@krapao/db';
import { type CallOutput, commonErrors, type ParsedInput } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import { formatBaht } from '@krapao/thai';
import { and, eq, type SQL } from 'drizzle-orm';
import { walletErrors } from '../../contract/errors';
import {
  costOfTicks,
  type Itemised,
  portionsLeft,
  type Ticks,
  totalOf,
} from '../../contract/receipt';
import type { divideDish, splitReceipt, tickDishes } from '../../contract/receipt-calls';
import { MOST_SHARES } from '../../contract/split';
import { requirePayingCard } from '../card/find-card';
import { type MoneyRequest, requests, type Share, shares } from '../schema';
import { walletSettings } from '../settings';
import { insertRequest } from './create-request';

export async function openReceipt(
  tx: Tx,
  memberId: string,
  { receipt, totalSatang: total, note = '', days }: ParsedInput<typeof splitReceipt>,
): Promise<string> {
  await requirePayingCard(tx, memberId);
  const most = await readSetting(tx, walletSettings.balanceLimit);
  if (total > most) throw walletErrors.refusal('total_too_large', { most: formatBaht(most) });
  const sum = totalOf(receipt);
  if (sum !== total)
    throw walletErrors.refusal('receipt_unbalanced', {
      sum: formatBaht(sum),
      total: formatBaht(total),
    });
  return insertRequest(tx, { memberId, note, total, receipt }, days);
}

interface Table {
  request: MoneyRequest;
  bill: Itemised;
  all: Share[];
}

/** Ticks meet at the request's lock, and meet a payment at its share's. */
async function lockTable(tx: Tx, requestId: string, requesterId?: string): Promise<Table> {
  const [request] = await tx
    .select()
    .from(requests)
    .where(eq(requests.id, requestId))
    .for('no key update');
  if (!request?.receipt || (requesterId && requesterId !== request.memberId))
    throw walletErrors.refusal('request_not_found');
  if (request.expiresAt <= tx.now()) throw walletErrors.refusal('share_expired');
  const all = await tx
    .select()
    .from(shares)
    .where(eq(shares.requestId, requestId))
    .orderBy(shares.position)
    .for('no key update');
  return { request, bill: request.receipt, all };
}

/** A cancelled share's dishes are free again. */
const ticksIn = (some: Share[]): Ticks[] =>
  some.filter(({ status }) => status !== 'cancelled').map(({ ticks }) => ticks ?? []);

const rowOf = ({ requestId, position }: Share): SQL | undefined =>
  and(eq(shares.requestId, requestId), eq(shares.position, position));

function requireFree(bill: Itemised, wanted: Ticks, others: Ticks[]): void {
  if (wanted.length !== bill.lines.length)
    throw commonErrors.refusal('invalid_input', {
      field: 'ticks',
      problem: 'must have one number for each line',
    });
  const left = portionsLeft(bill, [wanted, ...others]);
  const taken = bill.lines.find((_line, index) => (left[index] ?? 0) < 0);
  if (taken) throw walletErrors.refusal('dish_taken', { name: taken.name });
}

/** A share that no transfer could pay must not keep its dishes from the others. */
async function payableCost(tx: Tx, bill: Itemised, ticks: Ticks): Promise<number> {
  const amount = costOfTicks(bill, ticks);
  const minimum = await readSetting(tx, walletSettings.transferMinimum);
  if (amount < minimum)
    throw walletErrors.refusal('share_too_small', { minimum: formatBaht(minimum) });
  return amount;
}

/** A friend has one unpaid share, which their ticks replace. After paying they may begin another. */
export async function setTicks(
  tx: Tx,
  memberId: string,
  { requestId, ticks }: ParsedInput<typeof tickDishes>,
): Promise<CallOutput<typeof tickDishes>> {
  await requirePayingCard(tx, memberId);
  const { request, bill, all } = await lockTable(tx, requestId);
  if (memberId === request.memberId) {
    requireFree(bill, ticks, ticksIn(all));
    await tx.update(requests).set({ ownTicks: ticks }).where(eq(requests.id, requestId));
    return {};
  }

  const mine = all.find(({ payerId, status }) => payerId === memberId && status === 'open');
  const others = all.filter((share) => share !== mine);
  requireFree(bill, ticks, [request.ownTicks ?? [], ...ticksIn(others)]);
  if (ticks.every((portions) => portions === 0)) {
    if (mine) await tx.delete(shares).where(rowOf(mine));
    return {};
  }

  const amount = await payableCost(tx, bill, ticks);

  // Their cancelled one is used again, so that one person cannot fill the request.
  const reused =
    mine ?? all.find(({ payerId, status }) => payerId === memberId && status === 'cancelled');
  if (!reused && all.length >= MOST_SHARES)
    throw walletErrors.refusal('too_many_shares', { most: MOST_SHARES });
  const share = { ticks, amount, status: 'open' as const };
  let position = reused?.position ?? 1;
  if (reused) await tx.update(shares).set(share).where(rowOf(reused));
  else {
    while (all.some((other) => other.position === position)) position++;
    await tx.insert(shares).values({ ...share, requestId, position, name: '', payerId: memberId });
  }
  return { share: { position, amountSatang: share.amount } };
}

/** The one thing that changes another's share. Whoever is then at the PIN is refused, and looks again. */
export async function setPortions(
  tx: Tx,
  memberId: string,
  { requestId, line, portions }: ParsedInput<typeof divideDish>,
): Promise<void> {
  const { request, bill, all } = await lockTable(tx, requestId, memberId);
  if (!bill.lines[line]) throw walletErrors.refusal('request_not_found');
  const sharing = all.filter(({ ticks, status }) => ticks?.[line] && status !== 'cancelled');
  if (sharing.some(({ status }) => status === 'paid')) throw walletErrors.refusal('dish_paid');

  const lines = bill.lines.map((one, index) => (index === line ? { ...one, portions } : one));
  const receipt = { ...bill, lines };
  const left = portionsLeft(receipt, [request.ownTicks ?? [], ...ticksIn(all)])[line] ?? 0;
  if (left < 0) throw walletErrors.refusal('portions_ticked', { ticked: portions - left });

  await tx.update(requests).set({ receipt }).where(eq(requests.id, requestId));
  for (const share of sharing)
    await tx
      .update(shares)
      .set({ amount: await payableCost(tx, receipt, share.ticks ?? []) })
      .where(rowOf(share));
}

/** Ends the ticking too, or the cancelled dishes could be ticked again. */
export async function closeReceipt(tx: Tx, requestId: string): Promise<void> {
  await lockTable(tx, requestId);
  await tx.update(requests).set({ expiresAt: tx.now() }).where(eq(requests.id, requestId));
  await tx
    .update(shares)
    .set({ status: 'cancelled' })
    .where(and(eq(shares.requestId, requestId), eq(shares.status, 'open')));
}
