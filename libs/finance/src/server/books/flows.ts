import type { Tx } from '@krapao/db';
import { accountsWithRole, type Asset } from '@krapao/ledger';
import type { DayRange } from '../../contract';
import { holdMark } from './marks';
import { NO_END, TOTALS_BETWEEN } from './moves';

/** What moved in a day between two kinds of account. */
export interface Flow {
  /** Empty for all the days before the range. */
  day: string;
  asset: Asset;
  reason: string;
  fromName: string;
  fromOwned: boolean;
  toName: string;
  toOwned: boolean;
  amount: number;
  firstEntryId: number;
  lastEntryId: number;
}

const FLOWS = `
  select coalesce(to_char(day, 'YYYY-MM-DD'), '') as day, asset, reason, "fromName", "fromOwned", "toName", "toOwned",
         amount, "firstEntryId", "lastEntryId"
    from (select case when day >= $3 then day end as day, asset, reason,
                 from_name as "fromName", from_owned as "fromOwned", to_name as "toName", to_owned as "toOwned",
                 sum(amount)::bigint as amount, min(first_entry_id) as "firstEntryId", max(last_entry_id) as "lastEntryId"
            from (select day, asset, reason, from_name, from_owned, to_name, to_owned, amount, first_entry_id, last_entry_id
                    from finance.totals union all (${TOTALS_BETWEEN})) known
           where day <= $4 group by 1, 2, 3, 4, 5, 6, 7) flows
   order by 1`;

/** The whole ledger up to the range's end: the stored totals, and the entries since. Oldest first. */
export async function readFlows(tx: Tx, { from, to }: DayRange): Promise<Flow[]> {
  return tx.query<Flow>(FLOWS, [await holdMark(tx, 'totals'), NO_END, from, to]);
}

/** What a flow adds to the accounts that `counts` picks, which may be on both of its sides. */
export const changeOf = (flow: Flow, counts: (name: string, owned: boolean) => boolean): number =>
  flow.amount *
  (Number(counts(flow.toName, flow.toOwned)) - Number(counts(flow.fromName, flow.fromOwned)));

/** Whatever has an owner, of any kind, and the operator's accounts that hold members' money. */
export function owedAccounts(): (name: string, owned: boolean) => boolean {
  const alsoOwed = accountsWithRole('owed');
  return (name, owned) => owned || alsoOwed.includes(name);
}
