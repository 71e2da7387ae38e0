import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { parseCitizenId, parseDigits } from '@krapao/thai';
import { and, eq, or, sql, type Column, type SQL, type SQLWrapper } from 'drizzle-orm';
import {
  parseAnyMobile,
  parseEmail,
  parsePassport,
  parseThaiName,
  withoutTitle,
} from '../../contract';
import { hasIdentity, type Identity } from '../identity';
import { members } from '../schema';

const names = sql`lower(concat_ws(' ', ${members.firstNameTh}, ${members.lastNameTh},
  ${members.firstNameEn}, ${members.lastNameEn}))`;

export const isNamed = (word: string): SQL =>
  sql`strpos(${names}, lower(${parseThaiName(word) ?? word})) > 0`;

const is = (column: Column, value: string | null): SQL | undefined =>
  value ? eq(column, value) : undefined;

/** A subquery of the ids of the members that staff's search finds. */
export function membersMatching(db: Queryable, keys: Keys, search: string): SQLWrapper {
  return db.select({ id: members.id }).from(members).where(matchingSearch(keys, search));
}

/** Tries the text as each thing that it could be: a member id and a citizen id both have 13 digits. */
export function matchingSearch(keys: Keys, search: string): SQL | undefined {
  const holds = (kind: Identity['kind'], number: string | null): SQL | undefined =>
    number ? hasIdentity(keys, { kind, number }) : undefined;

  return or(
    is(members.id, parseDigits(search, 13)),
    is(members.mobile, parseAnyMobile(search)),
    is(members.email, parseEmail(search)),
    holds('citizen', parseCitizenId(search)),
    holds('passport', parsePassport(search)),
    and(...withoutTitle(search).split(' ').map(isNamed)),
  );
}
