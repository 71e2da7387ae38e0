import type { Tx } from '@krapao/db';
import type { Person } from '@krapao/simulation/cluster';

/** Of every ten journals, five are card transfers, four point transfers and one a bonus. */
const PLAN = `
  create temporary table plan on commit drop as
  select n, now() - interval '2 years' * (1 - n::float / $1) as at, 100 + n % 5000 as amount, reason,
         case reason when 'card_transfer' then ($2::int[])[a] when 'point_transfer' then ($3::int[])[a] else $5 end as source,
         case reason when 'card_transfer' then ($2::int[])[b] else ($3::int[])[b] end as target,
         ($4::text[])[b] as receiver
    from generate_series(1, $1::int) n,
         lateral (select case when n % 10 < 5 then 'card_transfer' when n % 10 < 9 then 'point_transfer' else 'bonus' end as reason,
                         abs(hashint4(n)) % (cardinality($2::int[]) - 1) as place) kind,
         lateral (select 2 + place as a,
                         case when n / 10 % 5 = 0 then 1 else 2 + (place + 1 + n % 7) % (cardinality($2::int[]) - 1) end as b) who`;

const WRITE = `
  insert into ledger.journals (id, reference, reason, details, at) overriding system value
  select 1e6 + n, lpad(n::text, 20, '0'), reason, '{}', at from plan;

  insert into ledger.entries (journal_id, account_id, other_account_id, amount, reason, at)
  select 1e6 + n, own, other, change, reason, at
    from plan, lateral (values (source, target, -amount), (target, source, amount)) leg (own, other, change);

  insert into points.sales select 'P' || n, 'bench', 0, true from plan where reason = 'bonus';

  insert into points.bonuses (payment_id, plan, member_id, receiver, rate_basis_points, satang_per_point, amount, at)
  select 'P' || n, 'plan001', receiver, 'buyer', 200, 100, amount, at from plan where reason = 'bonus';

  update wallet.cards set opened_at = now() - interval '2 years'`;

/**
 * Two years of history, written in bulk for reading only: balances are left as they were. The first
 * person receives a fifth of it, as a busy store's owner might.
 */
export async function fillLedger(
  tx: Tx,
  people: Person[],
  { entries, bonusAccountId }: { entries: number; bonusAccountId: number },
): Promise<void> {
  await tx.query(PLAN, [
    entries / 2,
    people.map(({ cardAccountId }) => cardAccountId),
    people.map(({ pointsAccountId }) => pointsAccountId),
    people.map(({ id }) => id),
    bonusAccountId,
  ]);
  await tx.script(WRITE);
}
