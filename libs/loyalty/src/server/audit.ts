import type { Queryable } from '@krapao/db';

const BREACHES = `
  select 'What campaign ' || c.id || ' has spent differs from its awards' as breach
  from loyalty.campaigns c
  left join (select campaign_id, sum(cost_satang) as satang from loyalty.awards group by 1) a on a.campaign_id = c.id
  where c.spent_satang <> coalesce(a.satang, 0)
  union all
  select 'Member ' || a.member_id || ' has more than the cap of campaign ' || c.id
  from loyalty.awards a join loyalty.campaigns c on c.id = a.campaign_id
  group by a.member_id, c.id having sum(a.cost_satang) > c.cap_satang
  union all
  select 'The campaign points of member ' || member_id || ' differ from the ledger'
  from (select a.owner_id as member_id, sum(e.amount) as amount
        from ledger.entries_view e join ledger.accounts_view a on a.id = e.account_id
        where e.reason = 'campaign_points' and a.owner_id is not null group by 1) paid
  full join (select member_id, sum(hundredths) as amount from loyalty.awards where status = 'given' group by 1) given
    using (member_id)
  where coalesce(paid.amount, 0) <> coalesce(given.amount, 0)
  union all
  select 'The uses of coupon ' || c.id || ' are miscounted'
  from loyalty.coupons c
  where c.public_uses <> (select count(*) from loyalty.uses where coupon_id = c.id and code_id is null and not freed)
  union all
  select 'Member ' || u.member_id || ' has used coupon ' || c.id || ' too often'
  from loyalty.uses u join loyalty.coupons c on c.id = u.coupon_id
  where u.limited and not u.freed group by u.member_id, c.id having count(*) > c.per_person
  union all
  select 'The coupon of payment ' || p.id || ' is not held as the payment demands'
  from loyalty.uses u join payments.payments_view p on p.id = u.payment_id
  where case when p.status in ('timeout', 'cancelled') then not u.freed
             else u.freed and p.refunded_satang < p.amount_satang end
  union all
  select 'The store of payment ' || p.id || ' is owed other than its coupon took off'
  from payments.payments_view p left join loyalty.uses u on u.payment_id = p.id and u.store_id is not null
         and (select own_store_id from loyalty.coupons where id = u.coupon_id) is null
  where p.subsidy_satang <> coalesce(u.saving_satang, 0)
  union all
  select 'The stock of reward ' || r.id || ' differs from what was paid for'
  from loyalty.rewards r
  left join (select d.reward_id, count(*) as paid from loyalty.redemptions d
             join payments.payments_view p on p.id = d.payment_id and p.status = 'completed' group by 1) d on d.reward_id = r.id
  where r.redeemed <> coalesce(d.paid, 0)`;

export async function auditLoyalty(db: Queryable): Promise<string[]> {
  return (await db.query<{ breach: string }>(BREACHES)).map(({ breach }) => breach);
}
