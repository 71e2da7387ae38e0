import { compiled, type Queryable, type Tx } from '@krapao/db';
import { eq } from 'drizzle-orm';
import { memberErrors } from '../contract';
import { members } from './schema';

export type Member = typeof members.$inferSelect;

const read = compiled(['id'], (db, { id }) => db.select().from(members).where(eq(members.id, id)));
const lock = compiled(['id'], (db, { id }) =>
  db.select().from(members).where(eq(members.id, id)).for('no key update'),
);

export async function requireMember(db: Queryable, memberId: string | null): Promise<Member> {
  const [member] = memberId ? await read(db, { id: memberId }) : [];
  if (!member) throw memberErrors.refusal('member_not_found');
  return member;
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
