import type { Tx } from '@krapao/db';
import type { Asset } from '@krapao/ledger';
import { ownTaxDocuments } from '@krapao/payments/server';
import type { Stretch } from '../books/moves';
import { type Context, salesAccounts } from '../context';

/** What one journal paid into an account of sales, or took back from it. */
export interface Sale {
  entryId: number;
  at: Date;
  account: string;
  asset: Asset;
  /** Negative where it was given back. */
  amount: number;
  reason: string;
  reference: string;
  source: string | null;
  /** The reference of the journal that it reverses. */
  reverses: string | null;
  /** The owner of the account that paid. */
  payerId: string | null;
}

// A journal's entries may lie on both sides of a mark, so it is taken whole at the first of them.
const SALES = `
  select e.id as "entryId", (extract(epoch from e.at) * 1000)::bigint as at, a.name as account, a.asset,
         whole.amount, whole.payer as "payerId", j.reason, j.reference, j.source,
         (select reference from ledger.journals_view where id = j.reverses_id) as reverses
    from ledger.entries_view e
    join ledger.accounts_view a on a.id = e.account_id
    join ledger.journals_view j on j.id = e.journal_id,
         lateral (select min(same.id) as first, sum(same.amount)::bigint as amount,
                         min((select owner_id from ledger.accounts_view where id = same.other_account_id)) as payer
                    from (select * from ledger.entries_view where journal_id = e.journal_id offset 0) same
                   where same.account_id = e.account_id) whole
   where e.id > $1 and e.id <= $2 and a.owner_id is null and a.name = any($3) and a.asset <> 'credit'
     and e.reason <> 'output_vat' and whole.first = e.id
   order by e.id`;

/** Without those of a seller that issues its own documents. */
export async function readSales(
  tx: Tx,
  context: Context,
  { after, through }: Stretch,
): Promise<Sale[]> {
  const own: string[] = ownTaxDocuments.read(tx).map(({ salesAccount }) => salesAccount);
  const accounts = salesAccounts(context).filter((name) => !own.includes(name));
  const found = await tx.query<Omit<Sale, 'at'> & { at: number }>(SALES, [
    after,
    through,
    accounts,
  ]);
  return found.map((sale) => ({ ...sale, at: new Date(sale.at) }));
}
