import type { Queryable, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { lockMember, requireActive, requireMember, type Member } from '@krapao/member/server';
import { and, eq } from 'drizzle-orm';
import { corporateErrors, type CorpRole, type Offer } from '../../contract';
import { lockCorporate, stateOf } from '../licence';
import { invitations, people, type Corporate } from '../schema';
import { findSeat, rowOf, seatsUsed } from '../seats';
import { requireByCode } from './code';
import { invitationTo } from './invite';
import { linkSupervisors } from './supervisors';

export async function offerOf(db: Queryable, corporate: Corporate): Promise<Offer> {
  const { id: corpId, name, kind, seats } = corporate;
  const state = stateOf(db, corporate);
  const isFull = state === 'active' && (await seatsUsed(db, corpId)) >= seats;
  return { corpId, name, kind, state: isFull ? 'full' : state };
}

/** Takes up the member's invitation, if they have one. The caller has locked the corporate. */
export async function seat(tx: Tx, corpId: number, member: Member, role?: CorpRole): Promise<void> {
  const [invited] = await tx
    .delete(invitations)
    .where(invitationTo(corpId, member.mobile))
    .returning();
  const terms = {
    status: 'joined' as const,
    joinedAt: tx.now(),
    role: role ?? invited?.role ?? 'user',
    ...(invited && { cap: invited.cap, awaitedSupervisor: invited.supervisorMobile }),
  };
  await tx
    .insert(people)
    .values({ corpId, memberId: member.id, ...terms })
    .onConflictDoUpdate({ target: [people.memberId, people.corpId], set: terms });
  await linkSupervisors(tx, corpId);
}

export async function joinCorporate(
  tx: Tx,
  keys: Keys,
  { memberId, corpId, code }: { memberId: string; corpId: number; code?: string },
): Promise<void> {
  const { mobile } = await requireMember(tx, memberId);
  const corporate = await lockCorporate(tx, corpId);
  const current = await findSeat(tx, memberId);
  // A repeat after a lost reply.
  if (current?.corporate.id === corpId) return;

  const [invited] = await tx.select().from(invitations).where(invitationTo(corpId, mobile));
  if (!invited) {
    if ((await requireByCode(tx, keys, code ?? '')).id !== corpId) {
      throw corporateErrors.refusal('invitation_not_found');
    }
    const [removed] = await tx
      .select()
      .from(people)
      .where(and(rowOf({ corpId, memberId }), eq(people.status, 'removed')));
    if (removed) throw corporateErrors.refusal('removed');
  }
  const { state } = await offerOf(tx, corporate);
  if (state !== 'active') throw corporateErrors.refusal(`licence_${state}`);

  const member = await lockMember(tx, memberId);
  requireActive(member);
  if (await findSeat(tx, memberId)) throw corporateErrors.refusal('already_joined');
  await seat(tx, corpId, member);
}
