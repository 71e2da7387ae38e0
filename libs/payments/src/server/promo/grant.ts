import type { Queryable, Tx } from '@krapao/db';
import {
  type Clearance,
  isShut,
  type Journal,
  lockAccounts,
  type Move,
  openAccount,
  post,
  type Reason,
  reverse,
} from '@krapao/ledger';
import { lockMember, maskedName } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { accountNames } from '../ledger-terms';
import { addLot, changeLot, drawOn, totalOf, usableLots } from './lots';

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
  /** What its giver pays for it, in the same journal. */
  paidFor?: Move[];
  /** Needed where an owned account pays. */
  clearance?: Clearance;
}

/** Opens it on first use. Lock it with the transaction's other accounts, before the member's row. */
export const promoAccountOf = (db: Queryable, memberId: string): Promise<number> =>
  openAccount(db, { ownerId: memberId, asset: 'points', name: accountNames.promo });

/** Gives promotional points, and says when they expire. A deleted member gets none. */
export async function grantPromo(tx: Tx, grant: PromoGrant): Promise<Date | undefined> {
  return (await postPromo(tx, grant))?.expiresAt;
}

/** The same, for a caller that may have to `revokePromo`. */
export async function postPromo(
  tx: Tx,
  grant: PromoGrant,
): Promise<{ journal: Journal; expiresAt: Date } | undefined> {
  const { memberId, hundredths, from, reason, source, clearance, paidFor = [] } = grant;
  const [account] = await lockAccounts(tx, [await promoAccountOf(tx, memberId)]);
  const member = await lockMember(tx, memberId);
  if (isShut(account) || member.status === 'deleted') return undefined;
  const journal = await post(tx, {
    reason,
    source,
    clearance,
    details: { from: { name: grant.name }, to: { name: maskedName(member) } },
    moves: [...paidFor, { from, to: account.id, amount: hundredths }],
  });
  return { journal, expiresAt: await addLot(tx, account.id, hundredths, grant.expiresAt) };
}

/** Reverses a grant's whole journal, with its accounts locked. False where too few of the points are left. */
export async function revokePromo(
  tx: Tx,
  journalId: number,
  {
    memberId,
    hundredths,
    reason,
    source,
    name,
  }: Pick<PromoGrant, 'memberId' | 'hundredths' | 'reason' | 'source' | 'name'>,
): Promise<boolean> {
  const lots = await usableLots(tx, await promoAccountOf(tx, memberId));
  if (totalOf(lots) < hundredths) return false;
  for (const lot of drawOn(lots.toReversed(), hundredths))
    await changeLot(tx, lot.id, -lot.hundredths);
  await reverse(tx, journalId, { reason, source, details: { to: { name } } });
  return true;
}
