import type { Db, Tx } from '@krapao/db';
import { lastSettled } from '@krapao/ledger';
import { addBankItems } from '../bank/items';
import type { Context } from '../context';
import { addActiveMembers } from '../dashboard/active-members';
import { addCreditUses } from '../dashboard/credit-uses';
import { issueSome } from '../tax/issue-some';
import { lockMark, moveMark } from './marks';
import { TOTALS_BETWEEN } from './moves';

const ENTRIES_AT_ONCE = 20_000;

const ADD_TOTALS = `
  insert into finance.totals as old
    (day, asset, reason, from_name, from_owned, to_name, to_owned, amount, first_entry_id, last_entry_id)
  ${TOTALS_BETWEEN}
  on conflict on constraint totals_key do update
    set amount = old.amount + excluded.amount, last_entry_id = excluded.last_entry_id`;

/** Takes in some of the entries up to `last`, and says whether any are left. */
export async function writeUpSome(tx: Tx, context: Context, last: number): Promise<boolean> {
  const after = await lockMark(tx, 'totals');
  if (after >= last) return false;
  const stretch = { after, through: Math.min(last, after + ENTRIES_AT_ONCE) };
  await tx.query(ADD_TOTALS, [after, stretch.through]);
  await addActiveMembers(tx, context, stretch);
  await addCreditUses(tx, stretch);
  await addBankItems(tx, stretch);
  await moveMark(tx, 'totals', stretch.through);
  return stretch.through < last;
}

/** Beside a long transaction it does nothing, and the next run catches up. */
async function untilDone(db: Db, some: (tx: Tx, last: number) => Promise<boolean>): Promise<void> {
  const last = await lastSettled(db, 'entries');
  for (let more = last !== undefined; more;)
    more = await db.transaction((tx) => some(tx, last ?? 0));
}

export const writeUpTotals = (db: Db, context: Context): Promise<void> =>
  untilDone(db, (tx, last) => writeUpSome(tx, context, last));

export const writeUpTax = (db: Db, context: Context): Promise<void> =>
  untilDone(db, (tx, last) => issueSome(tx, context, last));
