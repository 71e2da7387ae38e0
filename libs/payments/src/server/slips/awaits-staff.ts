import { sql } from 'drizzle-orm';
import { SOURCES, takesSlip } from '../../contract';

/** A slip in review has nothing left to prove once the bank has confirmed its payment's money. */
export const awaitsStaff = sql`("slips".status = 'review' and not exists (
  select from payments.charges c join payments.receipts r on r.charge_reference = c.reference
   where c.payment_id = "slips".payment_id and c.source in ${SOURCES.filter(takesSlip)}
     and r.outcome <> 'wrong_amount'))`;
