import type { Queryable } from '@krapao/db';

const BREACHES = `
  select 'Payment ' || id || ' is completed without a journal, or has one without being completed' as breach
    from payments.payments p
   where (status = 'completed') <> exists (select from ledger.journals_view where reference = p.transaction_id)
  union all
  select 'Payment ' || id || ' was not paid by exactly what its provider received'
    from payments.payments p
   where case when status = 'completed' and charge_reference is not null
              then amount_satang - points_satang else 0 end
      <> (select coalesce(sum(r.amount_satang), 0) from payments.receipts r
            join payments.charges c on c.reference = r.charge_reference
           where c.payment_id = p.id and r.outcome = 'paid')
  union all
  select 'Payment ' || id || ' is held without a hold'
  from payments.payments p
  where status = 'held' and not exists (
    select from ledger.holds_view where reference = p.transaction_id and status = 'reserved')
  union all
  select 'The refunds of payment ' || id || ' do not add up'
    from payments.payments p
   where refunded_satang <> (select coalesce(sum(amount_satang), 0) from payments.refunds where payment_id = p.id)
  union all
  select 'The refund queue does not equal its ledger account'
   where (select coalesce(sum(amount_satang), 0) from payments.returns where status <> 'done')
      <> (select coalesce(sum(e.amount), 0) from ledger.entries_view e join ledger.accounts_view a on a.id = e.account_id
           where a.owner_id is null and a.name = 'refunds-owed')
  union all
  select 'What members owe for chargebacks does not equal its ledger account'
   where (select coalesce(sum(owed_satang), 0) from payments.chargebacks)
      <> (select coalesce(-sum(e.amount), 0) from ledger.entries_view e join ledger.accounts_view a on a.id = e.account_id
           where a.owner_id is null and a.name = 'chargeback-debts')
  union all
  select 'Account ' || a.id || ' has more bank-card money than money'
    from payments.bank_card_money m join ledger.accounts_view a on a.id = m.account_id
   where m.free_at > $1 group by a.id, a.balance having sum(m.satang) > a.balance`;

export async function auditPayments(db: Queryable): Promise<string[]> {
  return (await db.query<{ breach: string }>(BREACHES, [db.now()])).map(({ breach }) => breach);
}
