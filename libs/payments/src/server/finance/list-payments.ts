import type { Queryable } from '@krapao/db';
import { CONSOLE_PAGE, toPage } from '@krapao/http';
import type { Page, ParsedInput } from '@krapao/protocol';
import { cleanTyped } from '@krapao/thai';
import { and, desc, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import type { listPayments, PaymentRow } from '../../contract/finance';
import { type Payment, payments } from '../schema';

export const paymentRowOf = (payment: Payment): PaymentRow => ({
  ...payment,
  openedAt: payment.openedAt.toISOString(),
});

async function matching(db: Queryable, typed: string): Promise<SQL | undefined> {
  const upper = cleanTyped(typed).replace(/[\s-]/g, '').toUpperCase();
  // Asked first, since a subquery among the alternatives would keep each from using its index.
  const byCharge = await db.query<{ id: string }>(
    `select payment_id as id from payments.charges where reference = any(
       array(select charge_reference from payments.receipts where upper(provider_ref) = $1) || $1)`,
    [upper],
  );
  const ids = [upper, ...byCharge.map(({ id }) => id)];
  return or(
    inArray(payments.id, ids),
    eq(payments.memberId, upper),
    eq(payments.transactionId, upper),
  );
}

export async function findPayments(
  db: Queryable,
  { search, status, source, cursor }: ParsedInput<typeof listPayments>,
): Promise<Page<PaymentRow>> {
  const after = sql`(${payments.openedAt}, ${payments.id}) < (select p.opened_at, p.id from payments.payments p where p.id = ${cursor})`;
  const rows = await db
    .select()
    .from(payments)
    .where(
      and(
        search ? await matching(db, search) : undefined,
        status && eq(payments.status, status),
        source && eq(payments.source, source),
        cursor ? after : undefined,
      ),
    )
    .orderBy(desc(payments.openedAt), desc(payments.id))
    .limit(CONSOLE_PAGE + 1);
  const items = rows.map(paymentRowOf);
  return toPage(items, CONSOLE_PAGE, ({ id }) => id);
}
