import type { Queryable } from '@krapao/db';
import { CONSOLE_PAGE, toPage } from '@krapao/http';
import type { Page, ParsedInput } from '@krapao/protocol';
import { cleanTyped } from '@krapao/thai';
import { and, desc, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import type { listPayments, PaymentRow } from '../../contract/finance';
import { charges, payments, receipts, type Payment } from '../schema';

export const paymentRowOf = (payment: Payment): PaymentRow => ({
  ...payment,
  openedAt: payment.openedAt.toISOString(),
});

function matching(db: Queryable, typed: string): SQL | undefined {
  const text = cleanTyped(typed).replace(/[\s-]/g, '');
  const upper = text.toUpperCase();
  const byCharge = db
    .select({ id: charges.paymentId })
    .from(charges)
    .leftJoin(receipts, eq(receipts.chargeReference, charges.reference))
    .where(or(eq(charges.reference, upper), eq(receipts.providerRef, text)));
  const own = [payments.id, payments.memberId, payments.transactionId].map((column) =>
    eq(column, upper),
  );
  return or(...own, inArray(payments.id, byCharge));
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
        search ? matching(db, search) : undefined,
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
