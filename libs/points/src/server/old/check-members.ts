import type { ImportProblem } from '@krapao/csv';
import { readTable, type Row } from '@krapao/csv/read';
import type { Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { identityHashOf, type Identity } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { bangkokDay } from '@krapao/thai';
import { causes } from './causes';
import { MEMBER_COLUMNS } from './columns';
import { batchesOf, MAX_POINTS, type ImportPlan } from './import-plan';
import { checkRecommenders } from './recommenders';
import { saveMembers } from './save-members';

export type Person = Row<typeof MEMBER_COLUMNS> & {
  identity: Identity;
  hash: string;
  /** Known at once for someone who has registered already, and otherwise once saved. */
  memberId?: string;
};

interface Known {
  id: string;
  mobile: string;
  hash: string | null;
  birthDate: string;
  deleted: boolean;
  proved: boolean;
  oldPoints: number | null;
}

const KNOWN = `
  select id, mobile, identity_hash as hash, birth_date as "birthDate", status = 'deleted' as deleted,
       identity_proved_at is not null as proved,
         (select points from points.old_members where member_id = m.id) as "oldPoints"
    from member.members m
   where identity_hash = any($1) or (mobile = any($2) and status <> 'deleted')`;

function identityOf({
  citizenId,
  passport,
  nationality = 'TH',
}: Row<typeof MEMBER_COLUMNS>): Identity | undefined {
  if (nationality === 'TH') return citizenId ? { kind: 'citizen', number: citizenId } : undefined;
  return passport ? { kind: 'passport', number: passport, nationality } : undefined;
}

/** Someone who registered before the import gets their old points only if everything agrees. */
function standingOf(person: Person, known: Known[]): Localized | 'new' | 'unchanged' | Known {
  const imported = known.find(({ hash, oldPoints }) => hash === person.hash && oldPoints !== null);
  if (imported) {
    return imported.oldPoints === person.points
      ? 'unchanged'
      : causes.otherPoints(imported.oldPoints ?? 0);
  }
  // Anyone can type an identity number, so one that was never proved stands in nobody's way.
  const member = known.find(
    ({ deleted, proved, mobile }) => !deleted && (proved || mobile === person.mobile),
  );
  if (!member) return 'new';
  const agrees = (['hash', 'mobile', 'birthDate'] as const).every(
    (key) => member[key] === person[key],
  );
  return agrees ? member : causes.otherMember;
}

function peopleOf(
  keys: Keys,
  rows: Row<typeof MEMBER_COLUMNS>[],
  today: string,
  problems: ImportProblem[],
): Person[] {
  const rowOf = new Map<string, number>();
  return rows.flatMap((values) => {
    const { row, mobile, birthDate, registerDate, points } = values;
    const refuse = (cause: Localized): [] => (problems.push({ row, cause }), []);
    const identity = identityOf(values);
    if (!identity) return refuse(causes.identity);
    if (birthDate > today || registerDate > today) return refuse(causes.future);
    if (points > MAX_POINTS) return refuse(causes.tooLarge);
    const hash = identityHashOf(keys, identity);
    const earlier = rowOf.get(mobile) ?? rowOf.get(hash);
    if (earlier) return refuse(causes.repeated(earlier));
    rowOf.set(mobile, row).set(hash, row);
    return Object.assign(values, { identity, hash });
  });
}

export async function checkMembers(tx: Tx, keys: Keys, bytes: Uint8Array): Promise<ImportPlan> {
  const { rows, problems } = await readTable(bytes, MEMBER_COLUMNS);
  const added: Person[] = [];
  const registered: Person[] = [];
  let unchanged = 0;

  for (const batch of batchesOf(peopleOf(keys, rows, bangkokDay(tx.now()), problems))) {
    const found = await tx.query<Known>(KNOWN, [
      batch.map(({ hash }) => hash),
      batch.map(({ mobile }) => mobile),
    ]);
    const byKey = new Map<string | null, Known[]>();
    for (const one of found) {
      for (const key of [one.hash, one.mobile]) byKey.set(key, [...(byKey.get(key) ?? []), one]);
    }
    for (const person of batch) {
      const known = [person.hash, person.mobile].flatMap((key) => byKey.get(key) ?? []);
      const standing = standingOf(person, known);
      if (standing === 'new') added.push(person);
      else if (standing === 'unchanged') unchanged++;
      else if ('id' in standing) registered.push(Object.assign(person, { memberId: standing.id }));
      else problems.push({ row: person.row, cause: standing });
    }
  }
  // A row that was refused above would make its friends look like problems too.
  const recommenders =
    problems.length === 0 ? await checkRecommenders(tx, added, problems) : new Map();
  return {
    report: { added: added.length, changed: registered.length, unchanged, problems },
    points: [...added, ...registered].reduce((sum, { points }) => sum + points, 0),
    richest: [...added, ...registered].toSorted((a, b) => b.points - a.points)[0],
    save: () => saveMembers(tx, keys, { added, registered, recommenders }),
  };
}
