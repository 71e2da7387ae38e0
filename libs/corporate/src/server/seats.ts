import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { lockAccounts } from '@krapao/ledger';
import { and, count, eq, inArray, type Column, type SQL } from 'drizzle-orm';
import { corporateErrors } from '../contract';
import { lockCorporate } from './licence';
import { corporates, people, type Corporate, type PersonRow } from './schema';

/** A member's place in their corporate. */
export interface Seat {
  corporate: Corporate;
  person: PersonRow;
}

export const isJoined = eq(people.status, 'joined');
export const peopleOf = (corpId: number): SQL | undefined =>
  and(eq(people.corpId, corpId), isJoined);
export const rowOf = (person: Pick<PersonRow, 'corpId' | 'memberId'>): SQL | undefined =>
  and(eq(people.corpId, person.corpId), eq(people.memberId, person.memberId));

export async function seatsUsed(db: Queryable, corpId: number): Promise<number> {
  return onlyRow(await db.select({ used: count() }).from(people).where(peopleOf(corpId))).used;
}

/** That `column` names someone whom `person` supervises. An admin's team is everyone. */
export function inTeamOf(db: Queryable, person: PersonRow, column: Column): SQL {
  const supervised = person.role === 'admin' ? undefined : eq(people.supervisorId, person.memberId);
  const team = db
    .select({ id: people.memberId })
    .from(people)
    .where(and(peopleOf(person.corpId), supervised));
  return inArray(column, team);
}

export async function findSeat(db: Queryable, memberId: string): Promise<Seat | undefined> {
  const [seat] = await db
    .select({ corporate: corporates, person: people })
    .from(people)
    .innerJoin(corporates, eq(corporates.id, people.corpId))
    .where(and(eq(people.memberId, memberId), isJoined));
  return seat;
}

export async function requireSeat(db: Queryable, memberId: string): Promise<Seat> {
  const seat = await findSeat(db, memberId);
  if (!seat) throw corporateErrors.refusal('not_joined');
  return seat;
}

function adminsCorporate(seat: Seat | undefined): Corporate {
  if (seat?.person.role !== 'admin') throw corporateErrors.refusal('not_admin');
  return seat.corporate;
}

export const requireAdmin = async (db: Queryable, memberId: string): Promise<Corporate> =>
  adminsCorporate(await findSeat(db, memberId));

/** Read again under the corporate's lock, since it may have changed while we waited. */
export async function lockSeat(tx: Tx, memberId: string): Promise<Seat | undefined> {
  const before = await findSeat(tx, memberId);
  if (!before) return undefined;
  const { id } = await lockCorporate(tx, before.corporate.id);
  const seat = await findSeat(tx, memberId);
  return seat?.corporate.id === id ? seat : undefined;
}

export const lockAsAdmin = async (tx: Tx, memberId: string): Promise<Corporate> =>
  adminsCorporate(await lockSeat(tx, memberId));

/** Jobs decide under the pool's lock, so none starts on old terms after this commits. */
export async function holdOffJobs(tx: Tx, { poolId }: Corporate): Promise<void> {
  await lockAccounts(tx, [poolId]);
}
