import type { Queryable, Tx } from '@krapao/db';
import { parseAnyMobile } from '@krapao/member/contract';
import { findMember } from '@krapao/member/server';
import type { CallOutput } from '@krapao/protocol';
import { and, eq, isNull, type SQL } from 'drizzle-orm';
import type { getCounter } from '../../contract/counter';
import type { OnShift } from '../../contract/counter';
import { posErrors } from '../../contract/errors';
import { MOST_STAFF, type StoreRole } from '../../contract/team';
import { closeShifts } from '../counter/shifts';
import { shifts, type Store, stores } from '../schema';
import { staff } from './schema';

/** Nothing for a stranger, for someone who is only invited, or for someone who was removed. */
export async function roleAt(
  db: Queryable,
  store: Store,
  memberId: string,
): Promise<OnShift['role'] | undefined> {
  if (store.ownerId === memberId) return 'owner';
  const [post] = await db.select().from(staff).where(postOf(store.id, memberId));
  return post?.accepted ? post.role : undefined;
}

export const postOf = (storeId: string, memberId: string): SQL | undefined =>
  and(eq(staff.storeId, storeId), eq(staff.memberId, memberId));

export function requireMobile(typed: string): string {
  const mobile = parseAnyMobile(typed);
  if (!mobile) throw posErrors.refusal('mobile_invalid');
  return mobile;
}

export async function invite(
  tx: Tx,
  store: Store,
  typedMobile: string,
  role: StoreRole,
): Promise<string> {
  const member = await findMember(tx, { mobile: requireMobile(typedMobile) });
  if (member?.status !== 'active') throw posErrors.refusal('not_a_member');
  if ((await tx.$count(staff, eq(staff.storeId, store.id))) >= MOST_STAFF)
    throw posErrors.refusal('too_many_staff', { max: MOST_STAFF });
  if (member.id === store.ownerId || (await tx.$count(staff, postOf(store.id, member.id))) > 0)
    throw posErrors.refusal('already_staff');
  await tx.insert(staff).values({ storeId: store.id, memberId: member.id, role });
  return member.id;
}

/** With the store locked, so that whatever they are doing has either committed or will be refused. */
export async function endPost(tx: Tx, store: Store, memberId: string): Promise<void> {
  await tx.delete(staff).where(postOf(store.id, memberId));
  await closeShifts(tx, and(eq(shifts.storeId, store.id), eq(shifts.memberId, memberId)));
}

/** The member's own stores, and then the others where they work or are invited. */
export async function postsOf(
  db: Queryable,
  memberId: string,
): Promise<CallOutput<typeof getCounter>['posts']> {
  const store = { storeId: stores.id, name: stores.name };
  const own = await db
    .select(store)
    .from(stores)
    .where(
      and(eq(stores.ownerId, memberId), isNull(stores.shutAt), eq(stores.verification, 'verified')),
    )
    .orderBy(stores.serial);
  const others = await db
    .select({ ...store, role: staff.role, accepted: staff.accepted })
    .from(staff)
    .innerJoin(stores, eq(stores.id, staff.storeId))
    .where(eq(staff.memberId, memberId))
    .orderBy(staff.id);
  return [...own.map((one) => ({ ...one, role: 'owner' as const, accepted: true })), ...others];
}
