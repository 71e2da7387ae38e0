import { defineVersions } from '@krapao/staff/server';
import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { randomToken, type Keys } from '@krapao/keys';
import { accountsView, openAccount } from '@krapao/ledger';
import {
  findMember,
  fullName,
  lockMember,
  memberProfile,
  membersView,
  notifyMember,
} from '@krapao/member/server';
import { and, count, desc, eq } from 'drizzle-orm';
import { licenceErrors, type Licence, type LicenceTerms } from '../../contract';
import { accountNames } from '../ledger-terms';
import { lockCorporate, stateOf } from '../licence';
import { notice } from '../notices';
import { newCode } from '../people/code';
import { seat } from '../people/join';
import { corporates, people } from '../schema';
import { findSeat, holdOffJobs, isJoined, rowOf, seatsUsed } from '../seats';

const versions = defineVersions(({ name, kind, seats, lastDay, suspended }: LicenceTerms) => [
  name,
  kind,
  seats,
  lastDay,
  suspended,
]);

export async function readLicences(db: Queryable): Promise<Licence[]> {
  const rows = await db
    .select({ corporate: corporates, pool: accountsView.balance, used: count(people.memberId) })
    .from(corporates)
    .innerJoin(accountsView, eq(accountsView.id, corporates.poolId))
    .leftJoin(people, and(eq(people.corpId, corporates.id), isJoined))
    .groupBy(corporates.id, accountsView.balance)
    .orderBy(desc(corporates.id));
  const admins = await db
    .select({ corpId: people.corpId, member: memberProfile })
    .from(people)
    .innerJoin(membersView, eq(membersView.id, people.memberId))
    .where(and(isJoined, eq(people.role, 'admin')));
  return rows.map(({ corporate, pool, used }) => {
    const { id: corpId, name, kind, seats, lastDay, suspended } = corporate;
    return {
      corpId,
      name,
      kind,
      seats,
      lastDay,
      suspended,
      version: versions.of(corporate),
      state: stateOf(db, corporate),
      seatsUsed: used,
      poolHundredths: pool,
      admins: admins.filter((of) => of.corpId === corpId).map(({ member }) => fullName(member)),
    };
  });
}

export async function addCorporate(tx: Tx, keys: Keys, terms: LicenceTerms): Promise<number> {
  const ownerId = `corporate:${randomToken()}`;
  const poolId = await openAccount(tx, { ownerId, asset: 'credit', name: accountNames.pool });
  const row = { ...terms, ...newCode(keys), poolId, createdAt: tx.now() };
  return onlyRow(await tx.insert(corporates).values(row).returning()).id;
}

export async function changeTerms(
  tx: Tx,
  corpId: number,
  terms: LicenceTerms,
  version?: string,
): Promise<void> {
  const corporate = await lockCorporate(tx, corpId);
  versions.require(corporate, version);
  const used = await seatsUsed(tx, corpId);
  if (terms.seats < used) throw licenceErrors.refusal('seats_in_use', { used });
  await holdOffJobs(tx, corporate);
  await tx.update(corporates).set(terms).where(eq(corporates.id, corpId));
}

/** Gives the new admin's member id. */
export async function appointAdmin(
  tx: Tx,
  keys: Keys,
  {
    corpId,
    mobile,
    memberId,
    demo,
  }: { corpId: number; mobile: string; memberId?: string; demo?: boolean },
): Promise<string> {
  const { name, seats } = await lockCorporate(tx, corpId);
  const found = await findMember(tx, { mobile });
  const member = found && (await lockMember(tx, found.id));
  // The number may have passed to someone else while a request waited.
  if (member?.status !== 'active' || (memberId ?? member.id) !== member.id)
    throw licenceErrors.refusal('no_such_member');
  const current = await findSeat(tx, member.id);
  if (current) {
    if (current.corporate.id !== corpId) throw licenceErrors.refusal('joined_elsewhere');
    await tx.update(people).set({ role: 'admin' }).where(rowOf(current.person));
  } else {
    if ((await seatsUsed(tx, corpId)) >= seats) throw licenceErrors.refusal('no_free_seat');
    await seat(tx, corpId, member, 'admin');
  }
  if (demo) return member.id;
  await notifyMember(tx, member, notice('madeAdmin', { name }));
  return member.id;
}
