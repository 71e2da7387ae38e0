import { defineExtensionPoint, type Extension, type Queryable, type Tx } from '@krapao/db';
import { cleanTyped } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { members } from '../schema';

/** Gives the members whom a number of this library's belongs to. It is an exact match, by an index. */
export type MemberFinder = (db: Queryable, reference: string) => Promise<string[]>;

const finders = defineExtensionPoint<MemberFinder>('member.finders');

/** For a module's `extensions`. The reference comes in capitals, without spaces, dashes or `#`. */
export const findMembersBy = (finder: MemberFinder): Extension => finders.extend(finder);

const byPromotionCode: MemberFinder = async (db, code) => {
  const found = await db
    .select({ id: members.id })
    .from(members)
    .where(eq(members.promotionCode, code));
  return found.map(({ id }) => id);
};

/** Both sides of a slip. */
const bySlip: MemberFinder = async (db, reference) => {
  const owners = await db.query<{ id: string }>(
    `select distinct a.owner_id as id from ledger.journals_view j
     join ledger.entries_view e on e.journal_id = j.id join ledger.accounts_view a on a.id = e.account_id
     where j.reference = $1 and a.owner_id is not null limit 200`,
    [reference],
  );
  return owners.map(({ id }) => id);
};

export async function membersWithReference(tx: Tx, search: string): Promise<string[]> {
  const reference = cleanTyped(search).replace(/[ #-]/g, '').toUpperCase();
  if (!/^[0-9A-Z]{4,64}$/.test(reference)) return [];
  const ids: string[] = [];
  for (const find of [byPromotionCode, bySlip, ...finders.read(tx)])
    ids.push(...(await find(tx, reference)));
  return ids;
}
