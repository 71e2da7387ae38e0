import type { Queryable } from '@krapao/db';

/** A payout and its hold tell one story, so none is both paid and given back. */
export async function auditPayouts(db: Queryable): Promise<string[]> {
  const breaches = await db.query<{ id: string; status: string; hold: string }>(
    `select p.id, p.status, h.status as hold
       from wallet.payouts p join ledger.holds_view h on h.id = p.hold_id
      where h.amount <> p.amount + p.fee or h.status <>
            case p.status when 'pending' then 'reserved' when 'fail' then 'voided' else 'posted' end`,
  );
  return breaches.map(
    ({ id, status, hold }) => `Payout ${id} (${status}) has a ${hold} hold that does not match it.`,
  );
}
