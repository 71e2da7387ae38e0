import type { Tx } from '@krapao/db';
import type { Localized } from '@krapao/protocol';
import { causes } from './causes';
import type { OldPoints } from './old-points-port';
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
}

const KNOWN_MEMBERS = `
  select id, mobile, identity_hash as hash, birth_date as "birthDate", status = 'deleted' as deleted,
         identity_proved_at is not null as proved
    from member.members
   where identity_hash = any($1) or (mobile = any($2) and status <> 'deleted')`;

function matchOf(person: Person, known: KnownMember[], imported: Map<string, number>): Match {
  const earlier = known.find(({ id, hash }) => hash === person.hash && imported.has(id));
  const pointsBefore = earlier && imported.get(earlier.id);
  if (pointsBefore === person.points) return { kind: 'imported' };
  if (pointsBefore !== undefined)
    return { kind: 'conflict', cause: causes.otherPoints(pointsBefore) };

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

export async function matchPeople(
  tx: Tx,
  oldPoints: OldPoints,
  people: Person[],
): Promise<[Person, Match][]> {
  const found = await tx.query<KnownMember>(KNOWN_MEMBERS, [
    people.map(({ hash }) => hash),
    people.map(({ mobile }) => mobile),
  ]);
  const imported = await oldPoints.importedPoints(
    tx,
    found.map(({ id }) => id),
  );
  const byHashOrMobile = new Map<string | null, KnownMember[]>();
  for (const member of found) {
    for (const key of [member.hash, member.mobile])
      byHashOrMobile.set(key, [...(byHashOrMobile.get(key) ?? []), member]);
  }
  return people.map((person) => {
    const known = [person.hash, person.mobile].flatMap((key) => byHashOrMobile.get(key) ?? []);
    return [person, matchOf(person, known, imported)];
  });
}
