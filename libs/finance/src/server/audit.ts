import type { Queryable } from '@krapao/db';
import { PREFIXES } from './tax/issue-document';

const BREACHES = `
  select 'Series ' || series || ' has a gap' as breach from finance.serials s
   where left(series, 3) = any($1) and last - lost <> (select count(*) from finance.documents where series = s.series)
  union all
  select 'The tax documents do not equal the ledger’s output VAT'
   where (select coalesce(sum(sign * vat_satang), 0) from finance.documents)
      <> (select coalesce(sum(e.amount), 0) from ledger.entries_view e join ledger.accounts_view a on a.id = e.account_id
           where a.owner_id is null and a.name = 'output-vat')
  union all
  select 'The books’ daily totals do not equal the ledger'
   where (select coalesce(sum(amount), 0) from finance.totals)
      <> (select coalesce(sum(amount), 0) from ledger.entries_view
           where amount > 0 and id <= (select through_entry_id from finance.marks where reader = 'totals'))`;

export async function auditBooks(db: Queryable): Promise<string[]> {
  return (await db.query<{ breach: string }>(BREACHES, [Object.values(PREFIXES)])).map(
    ({ breach }) => breach,
  );
}
