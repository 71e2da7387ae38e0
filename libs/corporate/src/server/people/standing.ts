import type { Queryable } from '@krapao/db';
import { fullName, isAdult, requireMember } from '@krapao/member/server';
import { and, eq } from 'drizzle-orm';
import type { Membership, Standing } from '../../contract';
import { stateOf } from '../licence';
import { capOf, spendableFromPool, usedThisMonth } from '../pool/source';
import { corporates, invitations, people } from '../schema';
import { findSeat, peopleOf, type Seat } from '../seats';
import { offerOf } from './join';

async function membershipOf(db: Queryable, seat: Seat): Promise<Membership> {
  const { id: corpId, name, kind, lastDay } = seat.corporate;
  const { memberId, role, joinedAt, supervisorId } = seat.person;
  const team = await db
    .select()
    .from(people)
    .where(and(peopleOf(corpId), eq(people.supervisorId, memberId)))
    .limit(1);

  return {
    corpId,
    name,
    kind,
    lastDay,
    state: stateOf(db, seat.corporate),
    corpRole: role,
    corpJoinDate: joinedAt.toISOString(),
    supervisor: supervisorId ? fullName(await requireMember(db, supervisorId)) : null,
    supervises: team.length > 0,
    capHundredths: capOf(seat),
    usedHundredths: await usedThisMonth(db, seat),
    allowanceHundredths: await spendableFromPool(db, memberId),
  };
}

export async function readStanding(db: Queryable, memberId: string): Promise<Standing> {
  const { mobile, birthDate } = await requireMember(db, memberId);
  const seat = await findSeat(db, memberId);
  const inviting = await db
    .select({ corporate: corporates })
    .from(invitations)
    .innerJoin(corporates, eq(corporates.id, invitations.corpId))
    .where(eq(invitations.mobile, mobile))
    .orderBy(corporates.id);
  return {
    membership: seat ? await membershipOf(db, seat) : null,
    invitations: await Promise.all(inviting.map(({ corporate }) => offerOf(db, corporate))),
    isMinor: !isAdult({ birthDate }, db.now()),
  };
}
