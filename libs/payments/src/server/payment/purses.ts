import type { Queryable, Tx } from '@krapao/db';
import { isShut, lockAccounts, type Account, type Party, type Reason } from '@krapao/ledger';
import type { Outflow } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import type { Source } from '../../contract';
import { sellerOf, type PaymentPorts } from '../context';
import type { Purse } from '../ports';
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
  payee?: LockedPurse;
}

export type Sale = Pick<
  Payment,
  'seller' | 'memberId' | 'payeeMemberId' | 'amountSatang' | 'feeSatang'
>;

export async function findPayee(
  db: Queryable,
  ports: PaymentPorts,
  { seller, payeeMemberId }: Pick<Sale, 'seller' | 'payeeMemberId'>,
  source: Source | null,
): Promise<Purse | undefined> {
  const inPoints = source === 'points' && sellerOf(ports, seller).paysInKind;
  return payeeMemberId ? ports[inPoints ? 'points' : 'card']?.(db, payeeMemberId) : undefined;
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
  const accounts = await lockAccounts(tx, ids);

  function locked(purse: Purse | undefined, reason?: Reason): LockedPurse | undefined {
    const account = accounts.find(({ id }) => id === purse?.account?.id);
    if (!purse?.account || !account || isShut(account)) return undefined;
    return { ...account, party: purse.account.party, unavailable: purse.unavailable, reason };
  }
  return { card: locked(card), points: locked(points, points?.reason), payee: locked(payee) };
}

/** For an outflow's `debits`. A missing purse loses nothing. */
export function debitOf(purse: LockedPurse | undefined, amount: number): Outflow['debits'] {
  return purse ? [{ accountId: purse.id, asset: purse.asset, amount }] : [];
}
