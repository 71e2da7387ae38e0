import type { ImportLayout, ImportProblem } from '@krapao/csv';
import { readTable, type Row } from '@krapao/csv-reader';
import type { Keys } from '@krapao/keys';
import { identityHashOf, type Identity } from '@krapao/member/server';
import type { Localized } from '@krapao/protocol';
import { causes } from './causes';
import { MEMBER_COLUMNS } from './columns';
import { MAX_POINTS, type ImportFile } from './import-plan';

type MemberRow = Row<typeof MEMBER_COLUMNS>;

export type Person = MemberRow & {
  identity: Identity;
  hash: string;
  /** Known at once for someone who has registered already, and otherwise once saved. */
  memberId?: string;
};

function identityOf({ citizenId, passport, nationality = 'TH' }: MemberRow): Identity | undefined {
  if (nationality === 'TH') return citizenId ? { kind: 'citizen', number: citizenId } : undefined;
  return passport ? { kind: 'passport', number: passport, nationality } : undefined;
}

function faultOf(
  { birthDate, registerDate, points }: MemberRow,
  today: string,
): Localized | undefined {
  if (birthDate > today || registerDate > today) return causes.future;
  return points > MAX_POINTS ? causes.tooLarge : undefined;
}

/** The checks that need only the file. Gives the people whose rows pass them. */
export async function readPeople(
  keys: Keys,
  { bytes, choices }: ImportFile,
  today: string,
): Promise<{ people: Person[]; problems: ImportProblem[]; layout?: ImportLayout }> {
  const { rows, problems, layout } = await readTable(bytes, MEMBER_COLUMNS, choices);
  const people: Person[] = [];
  const firstRowWith = new Map<string, number>();

  for (const values of rows) {
    const { row, mobile } = values;
    const identity = identityOf(values);
    if (!identity) {
      problems.push({ row, cause: causes.identity });
      continue;
    }
    const hash = identityHashOf(keys, identity);
    const earlier = firstRowWith.get(mobile) ?? firstRowWith.get(hash);
    const cause = faultOf(values, today) ?? (earlier && causes.repeated(earlier));
    if (cause) {
      problems.push({ row, cause });
      continue;
    }
    firstRowWith.set(mobile, row).set(hash, row);
    // In place, since a copy of each of 100,000 rows would double the memory.
    people.push(Object.assign(values, { identity, hash }));
  }
  return { people, problems, layout };
}
