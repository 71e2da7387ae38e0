import type { Queryable } from '@krapao/db';
import { containing } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { parseCitizenId, parseDigits } from '@krapao/thai';
import { and, type Column, eq, inArray, ne, or, type SQL } from 'drizzle-orm';
import {
  parseAnyMobile,
  parseEmail,
  parsePassport,
  parseThaiName,
  withoutTitle,
} from '../../contract';
import { hasIdentity, type Identity } from '../identity';
import { allNames, members, membersView } from '../schema';

const MOST_LISTED = 1000;

export const isNamed = (db: Queryable, words: string[]): Promise<SQL | undefined> =>
  containing(
    db,
    members.id,
    allNames,
    words.map((word) => parseThaiName(word) ?? word),
  );

const is = (column: Column, value: string | null): SQL | undefined =>
  value ? eq(column, value) : undefined;

async function idsWhere(db: Queryable, condition: SQL): Promise<string[]> {
  const found = await db.select({ id: members.id }).from(members).where(condition);
  return found.map(({ id }) => id);
}

/** For another library's list, which joins `membersView` and has the newest members first. */
export async function isAmongFound(
  db: Queryable,
  keys: Keys,
  search: string,
): Promise<SQL | undefined> {
  const matching = await matchingSearch(db, keys, search);
  const found = await db
    .select({ id: members.id })
    .from(members)
    .where(matching)
    .limit(MOST_LISTED + 1);
  // Only a name finds so many.
  if (found.length > MOST_LISTED) return isNamed(db, withoutTitle(search).split(' '));
  return inArray(
    membersView.id,
    found.map(({ id }) => id),
  );
}

/** Tries the text as each thing that it could be: a member id and a citizen id both have 13 digits. */
export async function matchingSearch(
  db: Queryable,
  keys: Keys,
  search: string,
): Promise<SQL | undefined> {
  if (!search) return undefined;

  const words = withoutTitle(search).split(' ');
  const mobile = is(members.mobile, parseAnyMobile(search));
  const holds = (kind: Identity['kind'], number: string | null): SQL | undefined =>
    number ? hasIdentity(keys, { kind, number }) : undefined;
  const passport = holds('passport', parsePassport(search));

  return or(
    is(members.id, parseDigits(search, 13)),
    // As its index has it.
    mobile && and(mobile, ne(members.status, 'deleted')),
    is(members.email, parseEmail(search)),
    holds('citizen', parseCitizenId(search)),
    // It is tried under every country, and the planner would take so many values for many rows.
    passport && inArray(members.id, await idsWhere(db, passport)),
    await isNamed(db, words),
  );
}
