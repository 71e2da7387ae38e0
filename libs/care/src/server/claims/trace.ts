import type { Tx } from '@krapao/db';
import type { Asset } from '@krapao/ledger';
import type { NewHold } from './holds';
import { type OnwardPayment, readOnwardPayments } from './onward-payments';
import type { Claim, steps } from './schema';
import { amountIn, worthOf } from './worth';

/** A part of the reported money, where a journal brought it. */
interface Tranche {
  accountId: number;
  ownerId: string;
  asset: Asset;
  journalId: number;
  at: string;
  worth: number;
  hop: number;
  viaSale: boolean;
}

export interface Trail {
  holds: Omit<NewHold, 'lapsesAt'>[];
  steps: Omit<typeof steps.$inferInsert, 'caseId' | 'position'>[];
  cameBack: number;
  /** Every account whose balance it rests on. */
  accountIds: number[];
}

interface Tracing {
  claim: Claim;
  reporterId: string;
  hops: number;
  /** How much of each of these accounts could be held. */
  readFunds(accountIds: number[]): Promise<Map<number, number>>;
}

function wayOf(from: Tranche, payment: OnwardPayment): Trail['steps'][number]['via'] | undefined {
  // Baht between a card and its holder's store counts as a hop, or going to and fro would make a trail endless.
  if (payment.ownerId === from.ownerId && payment.asset !== from.asset)
    return from.asset === 'points' && payment.asset === 'baht' ? 'conversion' : undefined;
  if (payment.asset !== from.asset) return undefined;
  return payment.isSale ? 'sale' : 'transfer';
}

/**
 * Follows a reported transfer, one round of payments at a time. A tranche first stays in what its
 * account still has, and the rest goes along that account's later payments in order. Tranches only
 * split, and each balance and payment is used up once, so loops add nothing.
 */
export async function traceMoney(
  tx: Tx,
  { claim, reporterId, hops, readFunds }: Tracing,
): Promise<Trail> {
  const funds = new Map<number, number>();
  const leftOfPayment = new Map<number, number>();
  const holds = new Map<string, Trail['holds'][number]>();
  const taken: Trail['steps'] = [];
  let { cameBack } = claim;

  /** Gives what does not fit. */
  function settle(tranche: Tranche): Tranche {
    const { accountId, ownerId: memberId, asset } = tranche;
    const free = funds.get(accountId) ?? 0;
    const worth = Math.min(tranche.worth, worthOf(asset, free, claim));
    const amount = amountIn(asset, worth, claim);
    if (amount === 0) return tranche;
    funds.set(accountId, free - amount);
    const { hop, viaSale } = memberId === claim.respondentId ? { hop: 0, viaSale: false } : tranche;
    const key = `${accountId} ${viaSale}`;
    const hold = holds.get(key) ?? {
      accountId,
      memberId,
      asset,
      hop,
      viaSale,
      amount: 0,
      worth: 0,
    };
    holds.set(key, { ...hold, amount: hold.amount + amount, worth: hold.worth + worth });
    return { ...tranche, worth: tranche.worth - worth };
  }

  function follow(tranche: Tranche, payments: readonly OnwardPayment[]): Tranche[] {
    const onward: Tranche[] = [];
    let rest = tranche.worth;
    for (const payment of payments) {
      if (rest === 0) break;
      const { journalId, ownerId } = payment;
      const via = wayOf(tranche, payment);
      const hop = tranche.hop + (via === 'conversion' ? 0 : 1);
      const viaSale = tranche.viaSale || via === 'sale';
      // What the reporter earned by selling something is not their money coming back.
      if (
        !via ||
        hop > hops ||
        journalId <= tranche.journalId ||
        (viaSale && ownerId === reporterId)
      )
        continue;
      const left =
        leftOfPayment.get(journalId) ??
        Math.min(
          worthOf(tranche.asset, payment.untraced, claim),
          worthOf(payment.asset, payment.gained, claim),
        );
      const worth = Math.min(rest, left);
      if (worth <= 0) continue;
      leftOfPayment.set(journalId, left - worth);
      rest -= worth;
      taken.push({
        journalId,
        fromMemberId: tranche.ownerId,
        toMemberId: ownerId,
        hop,
        via,
        worth,
        amount: amountIn(tranche.asset, worth, claim),
      });
      if (ownerId === reporterId) cameBack += worth;
      else onward.push({ ...payment, worth, hop, viaSale });
    }
    return onward;
  }

  let round: Tranche[] = [
    {
      ...claim,
      ownerId: claim.respondentId,
      at: claim.paidAt.toISOString(),
      worth: claim.amount - claim.cameBack,
      hop: 0,
      viaSale: false,
    },
  ];
  while (round.length > 0) {
    const unread = [...new Set(round.map(({ accountId }) => accountId))].filter(
      (id) => !funds.has(id),
    );
    const read = await readFunds(unread);
    for (const id of unread) funds.set(id, read.get(id) ?? 0);
    const movedOn = round
      .map(settle)
      .filter(({ worth, hop, asset }) => worth > 0 && (hop < hops || asset === 'points'));
    const payments = await readOnwardPayments(tx, movedOn);
    round = movedOn.flatMap((tranche) => follow(tranche, payments.get(tranche.accountId) ?? []));
  }
  return { holds: [...holds.values()], steps: taken, cameBack, accountIds: [...funds.keys()] };
}
