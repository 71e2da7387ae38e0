import type { Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { newMemberNumbers, sealIdentity } from '@krapao/member/server';
import { startOfBangkokDay } from '@krapao/thai';
import type { Person } from './read-people';
import { batchesOf, type Importer } from './import-plan';
import type { Recommender } from './recommenders';

const TRIES = 5;

// Plain SQL: the query builder takes a second to write a thousand such rows.
const ADD_MEMBERS = `
  insert into member.members (id, promotion_code, identity_kind, identity_hash, identity_encrypted,
    mobile, email, first_name_en, last_name_en, first_name_th, last_name_th, gender, birth_date,
    nationality, registered_at)
  select * from json_to_recordset($1::json) as r (id text, "promotionCode" text,
    "identityKind" text, "identityHash" text, "identityEncrypted" text, mobile text, email text,
    "firstNameEn" text, "lastNameEn" text, "firstNameTh" text, "lastNameTh" text, gender text,
    "birthDate" text, nationality text, "registeredAt" timestamptz)
  on conflict do nothing returning id, mobile`;

/** A random id or code may be taken, so whoever was left out tries again with others. */
async function addMembers(tx: Tx, keys: Keys, people: Person[], triesLeft = TRIES): Promise<void> {
  const rows = people.map((person) => {
    const { mobile, firstNameEn, gender, birthDate, email } = person;
    const { lastNameEn = '', firstNameTh = '', lastNameTh = '' } = person;
    return {
      ...newMemberNumbers(),
      ...sealIdentity(keys, person.identity),
      mobile,
      email,
      firstNameEn,
      lastNameEn,
      firstNameTh,
      lastNameTh,
      gender,
      birthDate,
      nationality: person.identity.nationality ?? 'TH',
      registeredAt: startOfBangkokDay(person.registerDate),
    };
  });
  const saved = await tx.query<{ id: string; mobile: string }>(ADD_MEMBERS, [JSON.stringify(rows)]);
  const idOf = new Map(saved.map(({ id, mobile }) => [mobile, id]));
  for (const person of people) person.memberId = idOf.get(person.mobile);

  const left = people.filter(({ memberId }) => !memberId);
  if (left.length === 0) return;
  if (triesLeft === 0)
    throw new Error(`Row ${left[0]?.row} registered during the import. Run it again.`);
  await addMembers(tx, keys, left, triesLeft - 1);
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
    await tx.query(
      `update member.members m set recommender_id = link.recommender
         from unnest($1::text[], $2::text[]) as link (id, recommender)
        where m.id = link.id and m.id = any($1)`,
      [
        batch.map(({ memberId }) => memberId),
        batch.map(({ recommender = '' }) => file.recommenders.get(recommender)?.memberId),
      ],
    );
  }
}
