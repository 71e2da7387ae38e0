import type { Tx } from '@krapao/db';
import type { Asset } from '@krapao/ledger';

/** A payment out of one account that another member's account, or the same member's card, gained by. */
export interface OnwardPayment {
  fromAccountId: number;
  journalId: number;
  at: string;
  isSale: boolean;
  /** What left, less what other reports have already traced along it. */
  untraced: number;
  accountId: number;
  ownerId: string;
  asset: Asset;
  /** After a store's fee. */
  gained: number;
}

/** Of one round of a trail, shared out between its accounts. What lies past it counts as short. */
const MOST_READ = 20_000;
const LEAST_READ_EACH = 50;

// An account's journals are numbered in the order of its lock. Their times are those at which each
// transaction began, so the time only narrows the index, with room to spare.
const ONWARD = `
  select arrival.account_id as "fromAccountId", j.id as "journalId", to_json(j.at) as at,
    j.source is not null as "isSale", gain.*,
    paid.amount - coalesce((
      select sum(s.amount) from care.steps s join care.cases c on c.id = s.case_id
      where s.journal_id = j.id and c.status in ('open', 'upheld')), 0)::bigint as untraced
  from unnest($1::bigint[], $2::bigint[], $3::timestamptz[]) as arrival (account_id, journal_id, at)
  cross join lateral (
    select journal_id, -sum(amount)::bigint as amount from (
      select journal_id, amount from ledger.entries_view
      where account_id = arrival.account_id and at >= arrival.at - interval '10 minutes'
        and journal_id > arrival.journal_id and amount < 0 and reason <> 'fee'
      order by at, id limit $4) spent
    group by journal_id) paid
  cross join lateral (select id, at, source from ledger.journals_view where id = paid.journal_id limit 1) j
  cross join lateral (
    select a.id as "accountId", a.owner_id as "ownerId", a.asset, own.gained from (
      select account_id, sum(amount)::bigint as gained from ledger.entries_view
      where journal_id = j.id group by account_id having sum(amount) > 0) own
    cross join lateral (select id, owner_id, asset, name from ledger.accounts_view where id = own.account_id limit 1) a
    where a.asset <> 'credit' and a.name <> 'promo' and exists (select from member.members_view where id = a.owner_id)
    limit 1) gain
  where j.source is null or j.source like 'payment:%'
  order by j.id`;

interface Arrival {
  accountId: number;
  journalId: number;
  at: string;
}

/** By account, in order, from the earliest of its arrivals on. */
export async function readOnwardPayments(
  tx: Tx,
  arrivals: readonly Arrival[],
): Promise<Map<number, OnwardPayment[]>> {
  const earliest = new Map<number, Arrival>();
  for (const arrival of arrivals.toSorted((a, b) => b.journalId - a.journalId))
    earliest.set(arrival.accountId, arrival);
  const byAccount = new Map([...earliest.keys()].map((id) => [id, [] as OnwardPayment[]]));
  if (earliest.size === 0) return byAccount;

  const from = [...earliest.values()];
  const payments = await tx.query<OnwardPayment>(ONWARD, [
    from.map(({ accountId }) => accountId),
    from.map(({ journalId }) => journalId),
    from.map(({ at }) => at),
    Math.max(LEAST_READ_EACH, Math.floor(MOST_READ / from.length)),
  ]);
  for (const payment of payments) byAccount.get(payment.fromAccountId)?.push(payment);
  return byAccount;
}
