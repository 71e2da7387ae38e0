import type { Queryable, Tx } from '@krapao/db';
import {
  type Clearance,
  isShut,
  lockAccounts,
  openAccount,
  post,
  type Reason,
} from '@krapao/ledger';
import { lockMember, maskedName } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { accountNames } from '../ledger-terms';
import { addLot } from './lots';

export interface PromoGrant {
  memberId: string;
  hundredths: number;
  /** The ledger account that bears the cost. */
  from: number;
  reason: Reason;
  source: string;
  /** What the member reads in their history. */
  name: Localized;
  /** By the setting, unless said. */
  expiresAt?: Date;
  /** Needed where `from` is an owned account. */
  clearance?: Clearance;
}

/** Opens it on first use. Lock it with the transaction's other accounts, before the member's row. */
export const promoAccountOf = (db: Queryable, memberId: string): Promise<number> =>
  openAccount(db, { ownerId: memberId, asset: 'points', name: accountNames.promo });

/** Gives promotional points, and says when they expire. A deleted member gets none. */
export async function grantPromo(tx: Tx, grant: PromoGrant): Promise<Date | undefined> {
  const { memberId, hundredths, from, reason, source, clearance } = grant;
  const [account] = await lockAccounts(tx, [await promoAccountOf(tx, memberId)]);
  const member = await lockMember(tx, memberId);
  if (isShut(account) || member.status === 'deleted') return undefined;
  await post(tx, {
    reason,
    source,
    clearance,
    details: { from: { name: grant.name }, to: { name: maskedName(member) } },
    moves: [{ from, to: account.id, amount: hundredths }],
  });
  return addLot(tx, account.id, hundredths, grant.expiresAt);
}
