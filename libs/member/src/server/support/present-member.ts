import type { Queryable, Tx } from '@krapao/db';
import { commonErrors } from '@krapao/protocol';
import { and, eq, ne, type SQL } from 'drizzle-orm';
import type { FoundMember } from '../../contract/support';
import type { Member } from '../read-member';
import { members } from '../schema';

/** To support, a deleted member does not exist. */
export type PresentMember = Member & Pick<FoundMember, 'status'>;

export const isPresent = ne(members.status, 'deleted');
export const subjectOf = (memberId: string): string => `member:${memberId}`;

const rowOf = (memberId: string): SQL | undefined => and(eq(members.id, memberId), isPresent);

function orNotFound([member]: Member[]): PresentMember {
  if (!member) throw commonErrors.refusal('not_found');
  return member as PresentMember;
}

export async function readPresent(db: Queryable, memberId: string): Promise<PresentMember> {
  return orNotFound(await db.select().from(members).where(rowOf(memberId)));
}

export async function lockPresent(tx: Tx, memberId: string): Promise<PresentMember> {
  return orNotFound(await tx.select().from(members).where(rowOf(memberId)).for('no key update'));
}
