import type { Queryable, Tx } from '@krapao/db';
import { type Account, isShut, lockAccounts, type Party, type Reason } from '@krapao/ledger';
import type { Outflow } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import type { Source } from '../../contract';
import { type PaymentPorts, sellerOf } from '../context';
import type { Purse } from '../ports';
import { findPromoAccount } from '../promo/lots';
import type { Payment } from '../schema';

export interface LockedPurse extends Account {
  party: Party;
  unavailable?: Localized;
  reason?: Reason;
}

/** A purse is missing where the member has no such account, or it is closed. */
export interface Purses {
  card?: LockedPurse;
  points?: LockedPurse;
  /** Only where the seller takes promotional points. */
  promo?: Account;
  payee?: LockedPurse;
}

export type Sale = Pick<
  Payment,
  'seller' | 'memberId' | 'payeeMemberId' | 'amountSatang' | 'feeSatang'
> &
  Partial<Pick<Payment, 'payeeAccountId'>>;

export async function findPayee(
  db: Queryable,
  ports: PaymentPorts,
  {
    seller,
    payeeMemberId,
    payeeAccountId,
  }: Pick<Sale, 'seller' | 'payeeMemberId' | 'payeeAccountId'>,
  source: Source | null,
): Promise<Purse | undefined> {
  const inPoints = source === 'points' && sellerOf(ports, seller).paysInKind;
  if (!payeeMemberId) return undefined;
  const purse = await ports[inPoints ? 'points' : 'card']?.(db, payeeMemberId);
  if (inPoints || !payeeAccountId) return purse;
  // Whatever bars their card from being paid bars this account too.
  const party = purse?.account?.party ?? { name: sellerOf(ports, seller).name };
  return { unavailable: purse?.unavailable, account: { id: payeeAccountId, party } };
}

/** Locks, in one call, every member's account that a payment can touch. */
export async function lockPurses(
  tx: Tx,
  ports: PaymentPorts,
  sale: Sale,
  source: Source | null,
): Promise<Purses> {
  const card = await ports.card?.(tx, sale.memberId);
  const points = await ports.points?.(tx, sale.memberId);
  const payee = await findPayee(tx, ports, sale, source);
  const ids = [card, points, payee].flatMap((purse) => purse?.account?.id ?? []);
  const promoId =
    sellerOf(ports, sale.seller).takesPromo && (await findPromoAccount(tx, sale.memberId));
  const accounts = await lockAccounts(tx, promoId ? [...ids, promoId] : ids);
  const promo = accounts.find((account) => account.id === promoId && !isShut(account));

  function locked(purse: Purse | undefined, reason?: Reason): LockedPurse | undefined {
    const account = accounts.find(({ id }) => id === purse?.account?.id);
    if (!purse?.account || !account || isShut(account)) return undefined;
    return { ...account, party: purse.account.party, unavailable: purse.unavailable, reason };
  }
  return {
    card: locked(card),
    points: locked(points, points?.reason),
    promo,
    payee: locked(payee),
  };
}

/** For an outflow's `debits`. A missing purse loses nothing. */
export function debitOf(purse: Account | undefined, amount: number): Outflow['debits'] {
  return purse ? [{ accountId: purse.id, asset: purse.asset, amount }] : [];
}
