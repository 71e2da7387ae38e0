import type { Queryable } from '@krapao/db';

const UNBACKED = `
  select s.request_id as id, s.position from wallet.shares s
  join wallet.requests r on r.id = s.request_id join wallet.cards c on c.member_id = r.member_id
  where s.status = 'paid' and not exists (
    select from ledger.journals_view j join ledger.entries_view e on e.journal_id = j.id
    where j.reference = s.transaction_id and e.account_id = c.account_id and e.amount = s.amount)
  limit 20`;

const OVERASKED = `
  select r.id from wallet.requests r join wallet.shares s on s.request_id = r.id
  where s.status <> 'cancelled' group by r.id having sum(s.amount) > r.total limit 20`;

export async function auditShares(db: Queryable): Promise<string[]> {
  const unbacked = await db.query<{ id: string; position: number }>(UNBACKED);
  const overasked = await db.query<{ id: string }>(OVERASKED);
  return [
    ...unbacked.map(
      ({ id, position }) =>
        `Share ${position} of request ${id} is paid, but its amount never reached the requester.`,
    ),
    ...overasked.map(({ id }) => `The shares of request ${id} come to more than its total.`),
  ];
}
