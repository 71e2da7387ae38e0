import type { Queryable } from '@krapao/db';
import { eq } from 'drizzle-orm';
import { type Payment, payments } from '../schema';

const PREFIX = 'payment:';

/** The payment that a ledger journal's `source` names, if it names one. */
export async function paymentOfSource(
  db: Queryable,
  source: string | null,
): Promise<Payment | undefined> {
  if (!source?.startsWith(PREFIX)) return undefined;
  const [payment] = await db
    .select()
    .from(payments)
    .where(eq(payments.id, source.slice(PREFIX.length)));
  return payment;
}

/** What a bank's statement may call the money of such journals, by their source. */
export async function bankReferencesOf(
  db: Queryable,
  sources: readonly string[],
): Promise<Map<string, string[]>> {
  const ids = sources.flatMap((source) =>
    source.startsWith(PREFIX) ? source.slice(PREFIX.length) : [],
  );
  const found = await db.query<{ id: string; known: string[] }>(
    `select c.payment_id as id, json_agg(known) as known
       from payments.charges c join payments.receipts r on r.charge_reference = c.reference,
            unnest(array[c.payment_id, c.reference, upper(r.provider_ref)]) known
      where c.payment_id = any($1) group by c.payment_id`,
    [ids],
  );
  return new Map(found.map(({ id, known }) => [PREFIX + id, known]));
}
