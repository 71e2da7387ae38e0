import type { Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import {
  addUnclaimedMembers,
  correctUnclaimedMembers,
  setRecommenders,
  type KnownMember,
  type UnclaimedMember,
} from '@krapao/member/server';
import { startOfBangkokDay } from '@krapao/thai';
import { batchesOf, type Importer } from './import-plan';
import type { Person } from './read-people';

/** A row that changes a member who has yet to claim their account. */
export type Correction = Person & { memberId: string; before: KnownMember };

export interface Link {
  person: Person;
  recommender: Pick<Person, 'memberId' | 'mobile'>;
  /** The id of their recommender until now. */
  leaves?: string | null;
}

/** An empty cell keeps what is there. */
function memberOf(person: Person, before?: KnownMember): UnclaimedMember {
  const { identity, mobile, firstNameEn, gender, birthDate } = person;
  return {
    identity,
    mobile,
    email: person.email ?? before?.email ?? undefined,
    firstNameEn,
    lastNameEn: person.lastNameEn ?? before?.lastNameEn ?? '',
    firstNameTh: person.firstNameTh ?? before?.firstNameTh ?? '',
    lastNameTh: person.lastNameTh ?? before?.lastNameTh ?? '',
    gender,
    birthDate,
    registeredAt: startOfBangkokDay(person.registerDate),
  };
}

async function addMembers(tx: Tx, keys: Keys, people: Person[]): Promise<void> {
  const ids = await addUnclaimedMembers(
    tx,
    keys,
    people.map((person) => memberOf(person)),
  );
  for (const person of people) {
    person.memberId = ids.get(person.mobile);
    if (!person.memberId)
      throw new Error(`Row ${person.row} registered during the import. Run it again.`);
  }
}

async function correctMembers(tx: Tx, keys: Keys, people: Correction[]): Promise<void> {
  const members = people.map((one) => ({ ...memberOf(one, one.before), id: one.memberId }));
  if ((await correctUnclaimedMembers(tx, keys, members)) < people.length)
    throw new Error('A member claimed their account during the import. Run it again.');
}

export async function saveMembers(
  tx: Tx,
  { keys, oldPoints }: Importer,
  file: { added: Person[]; registered: Person[]; corrected: Correction[]; links: Link[] },
): Promise<void> {
  for (const batch of batchesOf(file.corrected)) await correctMembers(tx, keys, batch);
  for (const batch of batchesOf(file.added)) await addMembers(tx, keys, batch);
  for (const batch of batchesOf([...file.added, ...file.registered])) {
    const balances = batch.map(({ memberId = '', points }) => ({ memberId, points }));
    await oldPoints.grantOldPoints(tx, balances);
  }
  for (const batch of batchesOf(file.links)) {
    const links = batch.map(({ person, recommender }) => ({
      memberId: person.memberId ?? '',
      recommenderId: recommender.memberId ?? '',
    }));
    await setRecommenders(tx, links);
  }
}
