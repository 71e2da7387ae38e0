import type { Tx } from '@krapao/db';
import {
  commonAccounts,
  commonReasons,
  systemAccount,
  type Asset,
  type Move,
} from '@krapao/ledger';
import { accountNames } from '../ledger-terms';
import type { Payment, Provider } from '../schema';
import type { Seller } from '../seller';
import type { Purses } from './purses';

/** `part` of `whole`, applied to `amount` and rounded down. The product may pass 2^53. */
export const share = (amount: number, part: number, whole: number): number =>
  whole === 0 ? 0 : Number((BigInt(amount) * BigInt(part)) / BigInt(whole));

/** What a provider holds for us. It goes negative as members pay in. */
export const providerAccount = (tx: Tx, provider: Provider): Promise<number> =>
  systemAccount(
    tx,
    'baht',
    accountNames[provider === 'demo' ? 'sandbox-funds' : (`provider-${provider}` as const)],
  );

export const refundsOwed = (tx: Tx): Promise<number> =>
  systemAccount(tx, 'baht', accountNames['refunds-owed']);

export function salesAccountOf(tx: Tx, { kind, salesAccount }: Seller): Promise<number> {
  if (!salesAccount) throw new Error(`The seller ${kind} needs a salesAccount, or a payee.`);
  return systemAccount(tx, 'baht', salesAccount);
}

export interface Parts {
  moneySatang: number;
  pointsSatang: number;
  pointsHundredths: number;
  /** The promotional part of each of the two above. */
  promoSatang: number;
  promoHundredths: number;
  /** In the payee's asset. */
  fee: number;
}

/** The parts of a payment's first `satang`. Differences of these add up to the whole exactly. */
export function partsOf(payment: Payment, satang: number, payeeAsset: Asset = 'baht'): Parts {
  const { amountSatang, feeSatang } = payment;
  const pointsSatang = share(payment.pointsSatang, satang, amountSatang);
  const fee =
    payeeAsset === 'points' ? share(payment.pointsHundredths, feeSatang, amountSatang) : feeSatang;
  const pointsHundredths = share(payment.pointsHundredths, pointsSatang, payment.pointsSatang);
  return {
    moneySatang: satang - pointsSatang,
    pointsSatang,
    pointsHundredths,
    promoSatang: share(pointsSatang, payment.promoHundredths, payment.pointsHundredths),
    promoHundredths: share(payment.promoHundredths, pointsHundredths, payment.pointsHundredths),
    fee: share(fee, satang, amountSatang),
  };
}

/** The moves that pay `parts`, with the money coming from `moneyAccount`. A refund turns them round. */
export async function movesOf(
  tx: Tx,
  seller: Seller,
  { points, promo, payee }: Purses,
  parts: Parts,
  moneyAccount: number | undefined,
): Promise<Move[]> {
  const to = payee?.id ?? (await salesAccountOf(tx, seller));
  const moves: Move[] = [];
  if (parts.moneySatang > 0) {
    if (moneyAccount === undefined) throw new Error('The money has no account.');
    moves.push({ from: moneyAccount, to, amount: parts.moneySatang });
  }
  if (parts.pointsSatang > 0) {
    if (!points) throw new Error('The points have no account.');
    if (!promo && parts.promoHundredths > 0)
      throw new Error('The promotional points have no account.');
    const spendTo = (taker: number): Move[] =>
      [
        ...(promo ? [{ from: promo.id, amount: parts.promoHundredths }] : []),
        { from: points.id, amount: parts.pointsHundredths - parts.promoHundredths },
      ].map((spent) => ({ ...spent, to: taker, reason: points.reason }));
    if (payee?.asset === 'points') moves.push(...spendTo(to));
    else {
      // The operator takes the points back, and pays their worth in baht.
      const redeemed = (asset: Asset): Promise<number> =>
        systemAccount(tx, asset, accountNames['points-redeemed']);
      moves.push(...spendTo(await redeemed('points')));
      moves.push({ from: await redeemed('baht'), to, amount: parts.pointsSatang });
    }
  }
  if (payee && parts.fee > 0) {
    const income = await systemAccount(tx, payee.asset, commonAccounts['fee-income']);
    moves.push({ from: to, to: income, amount: parts.fee, reason: commonReasons.fee });
  }
  return moves;
}
