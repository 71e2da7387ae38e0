import type { Tx } from '@krapao/db';
import type { Localized } from '@krapao/protocol';
import { causes } from './causes';
import type { Person } from './read-people';

/** How a row of the file stands to the members that there are already. */
export type Match =
  | { kind: 'new' }
  | { kind: 'imported' }
  | { kind: 'registered'; memberId: string }
  | { kind: 'conflict'; cause: Localized };

interface KnownMember {
  id: string;
  mobile: string;
  hash: string | null;
  birthDate: string;
  deleted: boolean;
  proved: boolean;
  oldPoints: number | null;
}

const KNOWN_MEMBERS = `
  select id, mobile, identity_hash as hash, birth_date as "birthDate", status = 'deleted' as deleted,
         identity_proved_at is not null as proved,
         (select points from points.old_members where member_id = m.id) as "oldPoints"
    from member.members m
   where identity_hash = any($1) or (mobile = any($2) and status <> 'deleted')`;

function matchOf(person: Person, known: KnownMember[]): Match {
  const imported = known.find(({ hash, oldPoints }) => hash === person.hash && oldPoints !== null);
  if (imported?.oldPoints === person.points) return { kind: 'imported' };
  if (imported) return { kind: 'conflict', cause: causes.otherPoints(imported.oldPoints ?? 0) };

  // Anyone can type an identity number, so one that was never proved stands in nobody's way.
  const member = known.find(
    ({ deleted, proved, mobile }) => !deleted && (proved || mobile === person.mobile),
  );
  if (!member) return { kind: 'new' };

  // Someone who registered before the import gets their old points only if everything agrees.
  const agrees =
    member.hash === person.hash &&
    member.mobile === person.mobile &&
    member.birthDate === person.birthDate;
  return agrees
    ? { kind: 'registered', memberId: member.id }
    : { kind: 'conflict', cause: causes.otherMember };
}

export async function matchPeople(tx: Tx, people: Person[]): Promise<[Person, Match][]> {
  const found = await tx.query<KnownMember>(KNOWN_MEMBERS, [
    people.map(({ hash }) => hash),
    people.map(({ mobile }) => mobile),
  ]);
  const byHashOrMobile = new Map<string | null, KnownMember[]>();
  for (const member of found) {
    for (const key of [member.hash, member.mobile])
      byHashOrMobile.set(key, [...(byHashOrMobile.get(key) ?? []), member]);
  }
  return people.map((person) => {
    const known = [person.hash, person.mobile].flatMap((key) => byHashOrMobile.get(key) ?? []);
    return [person, matchOf(person, known)];
  });
}
