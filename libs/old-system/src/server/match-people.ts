import type { Tx } from '@krapao/db';
import { findKnownMembers, type KnownMember } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { causes } from './causes';
import type { OldPoints } from './old-points-port';
import type { Person } from './read-people';

/** How a row of the file stands to the members that there are already. */
export type Match =
  | { kind: 'new' }
  | { kind: 'imported'; member: KnownMember }
  | { kind: 'registered'; memberId: string }
  | { kind: 'conflict'; cause: Localized };

/** A row whose identity number was wrong before: the mobile, the birthdate and a name are the same. */
const isMistyped = (person: Person, member: KnownMember): boolean =>
  member.unclaimed &&
  member.mobile === person.mobile &&
  member.birthDate === person.birthDate &&
  member.firstNameEn === person.firstNameEn;

function matchOf(person: Person, known: KnownMember[], imported: Map<string, number>): Match {
  const ofImport = known.filter(({ id }) => imported.has(id));
  const earlier =
    ofImport.find(({ hash }) => hash === person.hash) ??
    ofImport.find((member) => isMistyped(person, member));
  if (earlier) {
    const pointsBefore = imported.get(earlier.id) ?? 0;
    if (pointsBefore !== person.points)
      return { kind: 'conflict', cause: causes.otherPoints(pointsBefore) };
    const isTaken = known.some(
      ({ id, deleted, mobile, proved }) =>
        id !== earlier.id &&
        !deleted &&
        (mobile === person.mobile || (proved && earlier.hash !== person.hash)),
    );
    // Its number passed to a new holder, which the old system cannot know.
    if (isTaken && earlier.mobile === '')
      return { kind: 'imported', member: { ...earlier, unclaimed: false } };
    return isTaken && earlier.unclaimed
      ? { kind: 'conflict', cause: causes.otherMember }
      : { kind: 'imported', member: earlier };
  }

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
