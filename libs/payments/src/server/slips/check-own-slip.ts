import type { Queryable } from '@krapao/db';
import type { JournalDetails } from '@krapao/ledger';
import { cleanTyped } from '@krapao/thai';
import type { CheckedSlip } from '../../contract/slips';

interface Row extends Omit<CheckedSlip, 'from' | 'to'> {
  details: JournalDetails;
}

// Where points were turned into baht, the journal has both, and the slip shows the baht.
const SLIP = `
  select j.reference, to_json(j.at) as at, j.details, moved.asset, moved.amount,
         case when exists (select from ledger.journals where reverses_id = j.id)
                or p.refunded_satang = p.amount_satang then 'all'
              when p.refunded_satang > 0 then 'part' else 'none' end as refunded
    from ledger.journals j
    left join payments.payments p on p.id = substr(j.source, 9) and p.transaction_id = j.reference
   cross join lateral (
         select a.asset, sum(e.amount)::bigint as amount
           from ledger.entries e join ledger.accounts a on a.id = e.account_id
          where e.journal_id = j.id and e.amount > 0 and e.reason <> 'fee'
          group by a.asset order by a.asset <> 'baht', a.asset <> 'points' limit 1) moved
   where j.reference = $1`;

/** Any journal, by the reference that only its slip gives away. The note stays private. */
export async function checkOwnSlip(db: Queryable, typed: string): Promise<CheckedSlip | null> {
  const reference = cleanTyped(typed)
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '');
  const [row] = await db.query<Row>(SLIP, [reference]);
  if (!row) return null;
  const { details, at, ...slip } = row;
  return { ...slip, at: new Date(at).toISOString(), from: details.from, to: details.to };
}
