import type { DeletionBlocker, PersonalData } from '@krapao/http';
import { formatBaht } from '@krapao/thai';
import { and, eq, inArray, ne, sql } from 'drizzle-orm';
import { debtOf } from './bank-card/chargebacks';
import { chargebacks } from './bank-card/schema';
import { readPromo } from './promo/lots';
import { paymentOfReturn, refunds, returns } from './refunds/schema';
import { charges, payments } from './schema';
import { t } from './texts';

const waiting = ({ id, satang }: { id: string; satang: number }): DeletionBlocker => ({
  text: t('deletion.paymentWaiting', { amount: formatBaht(satang) }),
  wayOut: { to: `/payment?id=${id}`, label: t('deletion.payOrCancel') },
});

const owed = ({ satang }: { satang: number }): DeletionBlocker => ({
  text: t('deletion.refundOwed', { amount: formatBaht(satang) }),
  wayOut: { to: '/help', label: t('deletion.contactUs') },
});

const debt = (satang: number): DeletionBlocker => ({
  text: t('deletion.debt', { amount: formatBaht(satang) }),
  wayOut: { to: '/deposit', label: t('deletion.topUp') },
});

const TAKINGS_WAITING: DeletionBlocker = {
  text: t('deletion.takingsWaiting'),
  wayOut: { to: '/help', label: t('deletion.contactUs') },
};

const RECORD = { export: 'included', erase: { kept: 'A financial record, by law' } } as const;

export const paymentsPersonalData: PersonalData = {
  tables: {
    'payments.payments': RECORD,
    'payments.chargebacks': RECORD,
  },
  async export(db, memberId) {
    const { id, description, amountSatang, status, source, pointsSatang } = payments;
    const { refundedSatang, transactionId, openedAt, settledAt } = payments;
    const shown = { id, description, amountSatang, status, source, pointsSatang };
    return {
      payments: await db
        .select({ ...shown, refundedSatang, transactionId, openedAt, settledAt })
        .from(payments)
        .where(eq(payments.memberId, memberId))
        .orderBy(openedAt),
      promotionalPoints: await readPromo(db, memberId),
      chargebacks: await db.select().from(chargebacks).where(eq(chargebacks.memberId, memberId)),
    };
  },
  // Staff typed these, and may have named the member.
  async erase(tx, memberId) {
    const own = tx
      .select({ id: payments.id })
      .from(payments)
      .where(eq(payments.memberId, memberId));
    await tx.update(refunds).set({ reason: null }).where(inArray(refunds.paymentId, own));
  },
  async blockers(db, memberId) {
    const own = eq(payments.memberId, memberId);
    const open = await db
      .select({ id: payments.id, satang: payments.amountSatang })
      .from(payments)
      .where(and(own, eq(payments.status, 'waiting')));
    const unsent = await db
      .select({ satang: returns.amountSatang })
      .from(returns)
      .leftJoin(charges, eq(charges.reference, returns.chargeReference))
      .innerJoin(payments, eq(payments.id, paymentOfReturn))
      .where(and(own, ne(returns.status, 'done')));
    const owing = await debtOf(db, memberId);
    const unreleased = await db.$count(
      payments,
      sql`payee_member_id = ${memberId} and not final and refunded_satang < amount_satang
        and subsidy_satang + promo_hundredths > 0`,
    );
    return [
      ...open.map(waiting),
      ...unsent.map(owed),
      ...(owing > 0 ? [debt(owing)] : []),
      ...(unreleased > 0 ? [TAKINGS_WAITING] : []),
    ];
  },
};
