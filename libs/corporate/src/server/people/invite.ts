import type { Queryable, Tx } from '@krapao/db';
import {
  memberProfile,
  membersView,
  notifyMember,
  type MemberProfile,
} from '@krapao/member/server';
import { absoluteLink } from '@krapao/protocol';
import { and, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { corporateErrors, joinRoute } from '../../contract';
import { requireLicence } from '../licence';
import { notice } from '../notices';
import { invitations, people, type Corporate, type Invitation, type PersonRow } from '../schema';
import { peopleOf } from '../seats';

export const invitationTo = (corpId: number, mobile: string): SQL | undefined =>
  and(eq(invitations.corpId, corpId), eq(invitations.mobile, mobile));

export interface Everyone {
  joined: { person: PersonRow; member: MemberProfile }[];
  invited: Invitation[];
}

export async function everyoneOf(db: Queryable, corpId: number): Promise<Everyone> {
  return {
    joined: await db
      .select({ person: people, member: memberProfile })
      .from(people)
      .innerJoin(membersView, eq(membersView.id, people.memberId))
      .where(peopleOf(corpId))
      .orderBy(people.joinedAt, people.memberId),
    invited: await db
      .select()
      .from(invitations)
      .where(eq(invitations.corpId, corpId))
      .orderBy(invitations.mobile),
  };
}

/** Those who are members, and were not invited before, are told in LINE. */
export async function saveInvitations(
  tx: Tx,
  publicUrl: string,
  { name, kind }: Corporate,
  rows: Invitation[],
): Promise<void> {
  if (rows.length === 0) return;
  const saved = await tx
    .insert(invitations)
    .values(rows)
    .onConflictDoUpdate({
      target: [invitations.corpId, invitations.mobile],
      set: {
        role: sql`excluded.role`,
        cap: sql`excluded.cap`,
        supervisorMobile: sql`excluded.supervisor_mobile`,
      },
    })
    .returning({ mobile: invitations.mobile, isNew: sql<boolean>`xmax = 0` });
  const mobiles = saved.filter(({ isNew }) => isNew).map(({ mobile }) => mobile);
  const found = await tx
    .select()
    .from(membersView)
    .where(and(inArray(membersView.mobile, mobiles), eq(membersView.status, 'active')));
  const link = absoluteLink(publicUrl, joinRoute(kind));
  for (const member of found) {
    await notifyMember(tx, member, notice('invited', { name, link }, { link: joinRoute(kind) }));
  }
}

export async function inviteOne(
  tx: Tx,
  publicUrl: string,
  corporate: Corporate,
  terms: Pick<Invitation, 'mobile' | 'role' | 'cap'>,
): Promise<void> {
  requireLicence(tx, corporate);
  const { joined, invited } = await everyoneOf(tx, corporate.id);
  if (joined.some(({ member }) => member.mobile === terms.mobile)) {
    throw corporateErrors.refusal('already_colleague');
  }
  const earlier = invited.find(({ mobile }) => mobile === terms.mobile);
  if (!earlier && joined.length + invited.length >= corporate.seats) {
    throw corporateErrors.refusal('licence_full');
  }
  const row = { corpId: corporate.id, supervisorMobile: null, ...earlier, ...terms };
  await saveInvitations(tx, publicUrl, corporate, [row]);
}
