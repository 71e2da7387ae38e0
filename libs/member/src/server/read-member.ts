import { compiled, type Queryable, type Tx } from '@krapao/db';
import { eq, getViewSelectedFields, inArray } from 'drizzle-orm';
import { memberErrors } from '../contract';
import { members, membersView } from './schema';

export type Member = typeof members.$inferSelect;

/** What a join with `membersView` gives. Every `Member` is one. */
export type MemberProfile = typeof membersView.$inferSelect;

/** Selects a whole `MemberProfile`, as in `select({ card: cards, holder: memberProfile })`. */
export const memberProfile = getViewSelectedFields(membersView);

const read = compiled(['id'], (db, { id }) => db.select().from(members).where(eq(members.id, id)));
const lock = compiled(['id'], (db, { id }) =>
  db.select().from(members).where(eq(members.id, id)).for('no key update'),
);

export async function requireMember(db: Queryable, memberId: string | null): Promise<Member> {
  const [member] = memberId ? await read(db, { id: memberId }) : [];
  if (!member) throw memberErrors.refusal('member_not_found');
  return member;
}

/** For a list that needs more of each member than `membersView` shows. */
export function readMembers(db: Queryable, ids: string[]): Promise<Member[]> {
  return db.select().from(members).where(inArray(members.id, ids));
}

/** Lock the member's ledger accounts first, if at all: every transaction keeps to that order. */
export async function lockMember(tx: Tx, memberId: string): Promise<Member> {
  const [member] = await lock(tx, { id: memberId });
  if (!member) throw memberErrors.refusal('member_not_found');
  return member;
}

export function requireActive(member: Member): void {
  if (member.status === 'locked') throw memberErrors.refusal('account_locked');
  if (member.status !== 'active') throw memberErrors.refusal('account_terminated');
}
