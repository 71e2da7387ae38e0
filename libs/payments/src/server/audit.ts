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
   where m.free_at > $1 group by a.id, a.balance having sum(m.satang) > a.balance
  union all
  select 'The promotional points of account ' || a.id || ' differ from their lots'
  from ledger.accounts_view a
  left join (select account_id, sum(hundredths) as hundredths from payments.promo_lots group by 1) l on l.account_id = a.id
  where a.name = 'promo' and a.balance - a.held <> coalesce(l.hundredths, 0)
  union all
  select 'Journal ' || j.reference || ' moves promotional points to a member other than through a store'
  from ledger.accounts_view a
  join ledger.entries_view e on e.account_id = a.id and e.amount < 0
  join ledger.accounts_view other on other.id = e.other_account_id and other.owner_id is not null
  join ledger.journals_view j on j.id = e.journal_id
  left join payments.payments p on p.id = substr(j.source, 9) and p.transaction_id = j.reference
  where a.name = 'promo' and (other.owner_id = a.owner_id or p.payee_member_id is distinct from other.owner_id)
  union all
  select 'Payment ' || p.id || ' does not have the promotional points that it should out of their lots'
  from payments.payments p
  left join (select payment_id, sum(hundredths) as hundredths from payments.promo_spends group by 1) s on s.payment_id = p.id
  left join (select payment_id, sum(points_hundredths) as hundredths from payments.refunds group by 1) r on r.payment_id = p.id
  where coalesce(s.hundredths, 0) <> p.promo_hundredths
    - div(p.promo_hundredths * coalesce(r.hundredths, 0), greatest(p.points_hundredths, 1))
  union all
  select 'What payment ' || p.id || ' paid its store in promotional points is not held as it should be'
  from payments.payments p left join ledger.holds_view h on h.id = p.takings_hold_id and h.status = 'reserved'
  where p.promo_hundredths > 0 and p.payee_member_id is not null
    and case when p.final then h.id is not null else h.id is null and p.refunded_satang = 0 and p.fee_satang < p.amount_satang end`;

export async function auditPayments(db: Queryable): Promise<string[]> {
  return (await db.query<{ breach: string }>(BREACHES, [db.now()])).map(({ breach }) => breach);
}
