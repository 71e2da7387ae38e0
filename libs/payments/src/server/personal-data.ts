import type { DeletionBlocker, PersonalData } from '@krapao/http';
import { formatBaht } from '@krapao/thai';
import { and, eq, ne } from 'drizzle-orm';
import { charges, payments, returns } from './schema';

const waiting = ({ id, satang }: { id: string; satang: number }): DeletionBlocker => ({
  text: {
    th: `มีรายการรอชำระ ${formatBaht(satang)}`,
    en: `A payment of ${formatBaht(satang)} is waiting.`,
  },
  wayOut: { to: `/payment?id=${id}`, label: { th: 'ชำระหรือยกเลิก', en: 'Pay or cancel it' } },
});

const owed = ({ satang }: { satang: number }): DeletionBlocker => ({
  text: {
    th: `เรากำลังคืนเงิน ${formatBaht(satang)} ให้คุณ กรุณารอให้เสร็จสิ้น`,
    en: `A refund of ${formatBaht(satang)} is on its way to you. Please wait for it.`,
  },
  wayOut: { to: '/help', label: { th: 'ติดต่อเรา', en: 'Contact us' } },
});

export const paymentsPersonalData: PersonalData = {
  tables: {
    'payments.payments': { export: 'included', erase: { kept: 'A financial record, by law' } },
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
    };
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
      .innerJoin(charges, eq(charges.reference, returns.chargeReference))
      .innerJoin(payments, eq(payments.id, charges.paymentId))
      .where(and(own, ne(returns.status, 'done')));
    return [...open.map(waiting), ...unsent.map(owed)];
  },
};
