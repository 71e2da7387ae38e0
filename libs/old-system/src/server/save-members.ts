import type { Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { addUnclaimedMembers, setRecommenders, type UnclaimedMember } from '@krapao/member/server';
import { startOfBangkokDay } from '@krapao/thai';
import type { Person } from './read-people';
import { batchesOf, type Importer } from './import-plan';
import type { Recommender } from './recommenders';

function memberOf(person: Person): UnclaimedMember {
  const { identity, mobile, email, firstNameEn, gender, birthDate } = person;
  const { lastNameEn = '', firstNameTh = '', lastNameTh = '' } = person;
  return {
    identity,
    mobile,
    email,
    firstNameEn,
    lastNameEn,
    firstNameTh,
    lastNameTh,
    gender,
    birthDate,
    registeredAt: startOfBangkokDay(person.registerDate),
  };
}

async function addMembers(tx: Tx, keys: Keys, people: Person[]): Promise<void> {
  const ids = await addUnclaimedMembers(tx, keys, people.map(memberOf));
  for (const person of people) {
    person.memberId = ids.get(person.mobile);
    if (!person.memberId)
      throw new Error(`Row ${person.row} registered during the import. Run it again.`);
  }
}

export async function saveMembers(
  tx: Tx,
  { keys, oldPoints }: Importer,
  file: { added: Person[]; registered: Person[]; recommenders: Map<string, Recommender> },
): Promise<void> {
  for (const batch of batchesOf(file.added)) await addMembers(tx, keys, batch);
  for (const batch of batchesOf([...file.added, ...file.registered])) {
    const balances = batch.map(({ memberId = '', points }) => ({ memberId, points }));
    await oldPoints.grantOldPoints(tx, balances);
  }
  for (const batch of batchesOf(file.added.filter(({ recommender }) => recommender))) {
    const links = batch.flatMap(({ memberId, recommender = '' }) => {
      const recommenderId = file.recommenders.get(recommender)?.memberId;
      return memberId && recommenderId ? { memberId, recommenderId } : [];
    });
    await setRecommenders(tx, links);
  }
}
