import type { Queryable } from '@krapao/db';
import { undoneShareOf, type JournalDetails } from '@krapao/ledger';
import { cleanTyped } from '@krapao/thai';
import type { CheckedSlip } from '../../contract/slips';
import { t } from '../texts';

interface Row extends Omit<CheckedSlip, 'from' | 'to'> {
  details: JournalDetails;
  /** The sides that belong to a member who has since deleted their account. */
  gone: ('from' | 'to')[];
}

const FORMER_MEMBER = { name: t('formerMember') };

// A payer by an outside source is named on the slip, and has no entry in its journal.
const GONE = `
  select side from (
    select a.owner_id as member_id, case when e.amount < 0 then 'from' else 'to' end as side
      from ledger.entries_view e join ledger.accounts_view a on a.id = e.account_id
     where e.journal_id = j.id and e.reason <> 'fee'
    union all
    select member_id, case when j.reason = 'refund' then 'to' else 'from' end
      from payments.payments
     where id = substr(j.source, 9) and (transaction_id = j.reference or j.reason = 'refund')
  ) party join member.members_view m on m.id = party.member_id and m.status = 'deleted'`;

// Where points were turned into baht, the journal has both, and the slip shows the baht.
// What a bank sent back shows with the fee that came back too.
const SLIP = `
  select j.reference, to_json(j.at) as at, j.details, to_json(array(${GONE})) as gone, moved.asset, moved.amount,
         ${undoneShareOf('j.id')} as refunded
    from ledger.journals_view j
   cross join lateral (
         select a.asset, sum(e.amount)::bigint as amount
           from ledger.entries_view e join ledger.accounts_view a on a.id = e.account_id
          where e.journal_id = j.id and e.amount > 0
            and (e.reason <> 'fee' or j.reverses_id is not null)
          group by a.asset order by a.asset <> 'baht', a.asset <> 'points' limit 1) moved
   where j.reference = $1`;

/** Any journal, by the reference that only its slip gives away. The note stays private. */
export async function checkOwnSlip(db: Queryable, typed: string): Promise<CheckedSlip | null> {
  const reference = cleanTyped(typed)
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '');
  const [row] = await db.query<Row>(SLIP, [reference]);
  if (!row) return null;
  const { details, gone, at, ...slip } = row;
  const [from, to] = (['from', 'to'] as const).map((side) =>
    gone.includes(side) ? FORMER_MEMBER : details[side],
  );
  return { ...slip, at: new Date(at).toISOString(), from, to };
}
