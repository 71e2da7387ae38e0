import type { Tx } from '@krapao/db';
import { newReference } from './reference';
import { type Reason, requireDeclared } from './terms';

interface Locks {
  reason: Reason;
  source: string;
  locks: readonly { accountId: number; amount: number }[];
}

const PLACE = `
  with wanted as (
    select * from unnest($1::bigint[], $2::bigint[], $3::text[]) as w (account_id, amount, reference)
  ), raised as (
    update ledger.accounts a set held = held + total
    from (select account_id, sum(amount) as total from wanted group by account_id) w where a.id = w.account_id
  )
  insert into ledger.holds (reference, account_id, amount, kind, status, reason, source, details, at)
  select reference, account_id, amount, 'lock', 'reserved', $4, $5, '{}', $6 from wanted
  returning id, reference`;

/**
 * Many holds of kind `lock` in one statement, on accounts that the caller has locked and checked.
 * The database refuses more than is available. Gives their ids, in the order asked.
 */
export async function placeLocks(tx: Tx, { reason, source, locks }: Locks): Promise<number[]> {
  requireDeclared(reason);
  const references = locks.map(() => newReference(tx.now()));
  const placed = await tx.query<{ id: number; reference: string }>(PLACE, [
    locks.map(({ accountId }) => accountId),
    locks.map(({ amount }) => amount),
    references,
    reason,
    source,
    tx.now(),
  ]);
  const ids = new Map(placed.map(({ reference, id }) => [reference, id]));
  return references.map((reference) => ids.get(reference) as number);
}
