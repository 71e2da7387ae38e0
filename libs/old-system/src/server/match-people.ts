import type { Tx } from '@krapao/db';
import { findKnownMembers, type KnownMember } from '@krapao/member/server';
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
  const found = await findKnownMembers(tx, {
    hashes: people.map(({ hash }) => hash),
    mobiles: people.map(({ mobile }) => mobile),
  });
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
