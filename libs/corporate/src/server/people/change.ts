import type { Queryable, Tx } from '@krapao/db';
import { notifyMember } from '@krapao/member/server';
import type { ParsedInput } from '@krapao/protocol';
import { and, eq, ne } from 'drizzle-orm';
import { corporateErrors, type updatePerson } from '../../contract';
import { stateOf } from '../licence';
import { notice } from '../notices';
import { corporates, people, type Corporate, type PersonRow } from '../schema';
import { findSeat, holdOffJobs, peopleOf, rowOf, seatsUsed, type Seat } from '../seats';

async function requirePerson(tx: Tx, corpId: number, memberId: string): Promise<PersonRow> {
  const seat = await findSeat(tx, memberId);
  if (seat?.corporate.id !== corpId) throw corporateErrors.refusal('person_not_found');
  return seat.person;
}

async function isLastAdmin(db: Queryable, { role, corpId, memberId }: PersonRow): Promise<boolean> {
  if (role !== 'admin') return false;
  const others = await db
    .select()
    .from(people)
    .where(and(peopleOf(corpId), eq(people.role, 'admin'), ne(people.memberId, memberId)));
  return others.length === 0;
}

/** One who is alone under a lapsed licence can find no successor, and so may go. */
export async function mustHandOver(db: Queryable, { corporate, person }: Seat): Promise<boolean> {
  if (!(await isLastAdmin(db, person))) return false;
  return stateOf(db, corporate) === 'active' || (await seatsUsed(db, corporate.id)) > 1;
}

export async function placePerson(
  tx: Tx,
  corporate: Corporate,
  { personId, corpRole: role, capHundredths: cap, supervisorId }: ParsedInput<typeof updatePerson>,
): Promise<void> {
  const person = await requirePerson(tx, corporate.id, personId);
  if (supervisorId === personId) throw corporateErrors.refusal('own_supervisor');
  if (supervisorId) await requirePerson(tx, corporate.id, supervisorId);
  if (role !== 'admin' && (await isLastAdmin(tx, person))) {
    throw corporateErrors.refusal('last_admin');
  }
  await holdOffJobs(tx, corporate);
  await tx
    .update(people)
    .set({ role, cap, supervisorId, ...(supervisorId && { awaitedSupervisor: null }) })
    .where(rowOf(person));
}

export async function changeDefaultCap(
  tx: Tx,
  corporate: Corporate,
  defaultCap: number,
): Promise<void> {
  await holdOffJobs(tx, corporate);
  await tx.update(corporates).set({ defaultCap }).where(eq(corporates.id, corporate.id));
}

export async function unseat(tx: Tx, seat: Seat, status: 'left' | 'removed'): Promise<void> {
  if (await mustHandOver(tx, seat)) throw corporateErrors.refusal('last_admin');
  await holdOffJobs(tx, seat.corporate);
  await tx.update(people).set({ status }).where(rowOf(seat.person));
  await tx
    .update(people)
    .set({ supervisorId: null })
    .where(eq(people.supervisorId, seat.person.memberId));
}

export async function remove(tx: Tx, corporate: Corporate, memberId: string): Promise<void> {
  const person = await requirePerson(tx, corporate.id, memberId);
  await unseat(tx, { corporate, person }, 'removed');
  await notifyMember(tx, memberId, notice('removed', { name: corporate.name }));
}
