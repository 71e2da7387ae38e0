import type { Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { newMemberNumbers } from './create-member';
import { sealIdentity, type Identity } from './identity';
import type { Member } from './read-member';

// What an import needs, a thousand members at a time. It is plain SQL, because the query builder
// takes a second to write so many rows.

const TRIES = 5;

type Names = 'firstNameEn' | 'lastNameEn' | 'firstNameTh' | 'lastNameTh';

export interface UnclaimedMember extends Pick<
  Member,
  Names | 'mobile' | 'gender' | 'birthDate' | 'registeredAt'
> {
  identity: Identity;
  email?: string;
}

export interface KnownMember extends Pick<
  Member,
  Names | 'id' | 'mobile' | 'email' | 'gender' | 'birthDate' | 'registeredAt' | 'recommenderId'
> {
  /** As `identityHashOf` gives it. */
  hash: string | null;
  deleted: boolean;
  proved: boolean;
  unclaimed: boolean;
  recommenderMobile: string | null;
}

/** Never claimed. No LINE account does not show that, since support can unlink one. */
const UNCLAIMED = `(m.status <> 'deleted' and m.line_user_id is null and m.identity_proved_at is null
  and m.secured_at is null and not exists (select from member.secrets where member_id = m.id))`;

const CORRECT_MEMBERS = `
  update member.members m set identity_kind = r."identityKind", identity_hash = r."identityHash",
    identity_encrypted = r."identityEncrypted", mobile = r.mobile, email = r.email,
    first_name_en = r."firstNameEn", last_name_en = r."lastNameEn", first_name_th = r."firstNameTh",
    last_name_th = r."lastNameTh", gender = r.gender, birth_date = r."birthDate",
    nationality = r.nationality, registered_at = r."registeredAt"
  from json_to_recordset($1::json) as r (id text,
    "identityKind" text, "identityHash" text, "identityEncrypted" text, mobile text, email text,
    "firstNameEn" text, "lastNameEn" text, "firstNameTh" text, "lastNameTh" text, gender text,
    "birthDate" text, nationality text, "registeredAt" timestamptz)
  where m.id = r.id and m.id = any($2) and ${UNCLAIMED} returning m.id`;

const ADD_MEMBERS = `
  insert into member.members (id, promotion_code, identity_kind, identity_hash, identity_encrypted,
    mobile, email, first_name_en, last_name_en, first_name_th, last_name_th, gender, birth_date,
    nationality, registered_at)
  select * from json_to_recordset($1::json) as r (id text, "promotionCode" text,
    "identityKind" text, "identityHash" text, "identityEncrypted" text, mobile text, email text,
    "firstNameEn" text, "lastNameEn" text, "firstNameTh" text, "lastNameTh" text, gender text,
    "birthDate" text, nationality text, "registeredAt" timestamptz)
  on conflict do nothing returning id, mobile`;

/**
 * Adds members who have no PIN or LINE account yet, and gives their ids by mobile. One whose mobile
 * is taken is left out.
 */
export async function addUnclaimedMembers(
  tx: Tx,
  keys: Keys,
  people: readonly UnclaimedMember[],
): Promise<Map<string, string>> {
  const ids = new Map<string, string>();
  let left = people;
  // A random id or code may be taken, so whoever was left out tries again with others.
  for (let tries = 0; tries <= TRIES && left.length > 0; tries++) {
    const rows = left.map(({ identity, ...person }) => ({
      ...person,
      ...newMemberNumbers(),
      ...sealIdentity(keys, identity),
      nationality: identity.nationality ?? 'TH',
    }));
    const saved = await tx.query<Pick<Member, 'id' | 'mobile'>>(ADD_MEMBERS, [
      JSON.stringify(rows),
    ]);
    for (const { id, mobile } of saved) ids.set(mobile, id);
    left = left.filter(({ mobile }) => !ids.has(mobile));
  }
  return ids;
}

/** Replaces the details of members who have yet to claim their accounts. Gives how many those were. */
export async function correctUnclaimedMembers(
  tx: Tx,
  keys: Keys,
  people: readonly (UnclaimedMember & { id: string })[],
): Promise<number> {
  const rows = people.map(({ identity, ...person }) => ({
    ...person,
    ...sealIdentity(keys, identity),
    nationality: identity.nationality ?? 'TH',
  }));
  const ids = people.map(({ id }) => id);
  return (await tx.query(CORRECT_MEMBERS, [JSON.stringify(rows), ids])).length;
}

/** Whoever has or had one of these identities, or has one of these mobiles now. */
export function findKnownMembers(
  tx: Tx,
  { hashes, mobiles }: { hashes: string[]; mobiles: string[] },
): Promise<KnownMember[]> {
  return tx.query<KnownMember>(
    `select id, mobile, email, gender, identity_hash as hash, birth_date as "birthDate",
            first_name_en as "firstNameEn", last_name_en as "lastNameEn",
            first_name_th as "firstNameTh", last_name_th as "lastNameTh",
            registered_at as "registeredAt", recommender_id as "recommenderId",
            (select mobile from member.members where id = m.recommender_id) as "recommenderMobile",
            status = 'deleted' as deleted, identity_proved_at is not null as proved,
            ${UNCLAIMED} as unclaimed
       from member.members m
      where identity_hash = any($1) or (mobile = any($2) and status <> 'deleted')`,
    [hashes, mobiles],
  );
}

export function lockMembersByMobile(
  tx: Tx,
  mobiles: string[],
): Promise<Pick<Member, 'id' | 'mobile'>[]> {
  return tx.query(
    `select id, mobile from member.members
      where mobile = any($1) and status <> 'deleted' order by id for no key update`,
    [mobiles],
  );
}

/** The caller has checked each recommender's limit, and that no circle closes. */
export async function setRecommenders(
  tx: Tx,
  links: readonly { memberId: string; recommenderId: string }[],
): Promise<void> {
  await tx.query(
    `update member.members m set recommender_id = link.recommender
       from unnest($1::text[], $2::text[]) as link (id, recommender)
      where m.id = link.id and m.id = any($1)`,
    [links.map(({ memberId }) => memberId), links.map(({ recommenderId }) => recommenderId)],
  );
}
