import type { Db } from '@krapao/db';
import { countAgainstLimit, LOOK_UPS } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { findMember } from '@krapao/member/server';
import { commonErrors } from '@krapao/protocol';
import { and, eq } from 'drizzle-orm';
import type { CashSale } from '../../contract/awards';
import { posErrors } from '../../contract/errors';
import type { Clerk } from '../clerk';
import type { Store } from '../schema';
import { requireMobile } from '../team/posts';
import { readMemberCode } from './member-code';
import { awards } from './schema';

export interface Customer {
  mobile: string;
  memberId?: string;
  /** Whether the store may learn that they are a member. Otherwise they claim, as a stranger does. */
  mayTell: boolean;
}

/** A store's keys share one allowance, so that making more of them gives no more. */
async function takeLookUp(db: Db, store: Store, { memberId }: Clerk): Promise<boolean> {
  try {
    await countAgainstLimit(db, memberId ? `member:${memberId}` : `store:${store.id}`, LOOK_UPS);
    return true;
  } catch (error) {
    if (commonErrors.is(error, 'rate_limited')) return false;
    throw error;
  }
}

async function hasEarnedAt(db: Db, store: Store, memberId: string): Promise<boolean> {
  const earned = and(eq(awards.memberId, memberId), eq(awards.storeId, store.id));
  return (await db.select({ id: awards.id }).from(awards).where(earned).limit(1)).length > 0;
}

/**
 * A typed number is a look-up, unless the store has given its member points before. Call it outside
 * the award's transaction, so that the count outlives a refusal.
 */
export async function findCustomer(
  db: Db,
  keys: Keys,
  store: Store,
  clerk: Clerk,
  { mobile: typed = '', memberCode }: CashSale,
): Promise<Customer> {
  if (memberCode) {
    const id = readMemberCode(keys, memberCode, db.now());
    const member = id && (await findMember(db, { id }));
    if (!member) throw posErrors.refusal('member_code_invalid');
    return { mobile: member.mobile, memberId: member.id, mayTell: true };
  }
  const mobile = requireMobile(typed);
  const memberId = (await findMember(db, { mobile }))?.id;
  const isKnown = memberId !== undefined && (await hasEarnedAt(db, store, memberId));
  return { mobile, memberId, mayTell: isKnown || (await takeLookUp(db, store, clerk)) };
}
