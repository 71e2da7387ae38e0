import { onlyRow, type Tx } from '@krapao/db';
import { defineEvent, publish } from '@krapao/jobs';
import type { Asset } from './schema';

interface MovedAccount {
  accountId: number;
  /** A member's id, another owner's such as a corporate's, or null for a system account. */
  ownerId: string | null;
  name: string;
}

/** A journal without its `details`, since names and notes must not lie in the job queue. */
export interface ValueMovement {
  journalId: number;
  reference: string;
  reason: string;
  source: string | null;
  /** The journal that this one undoes. */
  reversesId: number | null;
  at: string;
  moves: { from: MovedAccount; to: MovedAccount; asset: Asset; amount: number; reason: string }[];
}

/**
 * Every journal, whoever posted it. A hold moves nothing until it is posted. Listeners run in no
 * fixed order, so sort by `at` and `journalId` where it matters.
 */
export const valueMoved = defineEvent<ValueMovement>('ledger.value-moved');

const account = (alias: string): string =>
  `json_build_object('accountId', ${alias}.id, 'ownerId', ${alias}.owner_id, 'name', ${alias}.name)`;

const JOURNAL = `
  select id as "journalId", reference, reason, source, reverses_id as "reversesId",
         (select json_agg(json_build_object('from', ${account('payer')}, 'to', ${account('payee')},
                   'asset', payee.asset, 'amount', e.amount, 'reason', e.reason) order by e.id)
            from ledger.entries e
            join ledger.accounts payer on payer.id = e.other_account_id
            join ledger.accounts payee on payee.id = e.account_id
           where e.journal_id = j.id and e.amount > 0) as moves
    from ledger.journals j where id = $1`;

export async function publishMovement(tx: Tx, journalId: number): Promise<void> {
  const journal = onlyRow(await tx.query<Omit<ValueMovement, 'at'>>(JOURNAL, [journalId]));
  await publish(tx, valueMoved, { ...journal, at: tx.now().toISOString() });
}
