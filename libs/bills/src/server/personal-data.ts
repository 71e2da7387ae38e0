import type { PersonalData } from '@krapao/http';
import { formatBaht } from '@krapao/thai';
import { and, eq } from 'drizzle-orm';
import { RECEIPTS } from './orders/sellers';
import { orders, savedBills } from './schema';
import { t } from './texts';

export const personalData: PersonalData = {
  tables: {
    'bills.orders': { export: 'included', erase: { kept: 'A financial record, by law' } },
    'bills.saved_bills': { export: 'included', erase: 'deleted' },
  },

  async export(db, memberId) {
    const { id, kind, billerId, account, reference2, amountSatang, feeSatang, status, createdAt } =
      orders;
    return {
      orders: await db
        .select({
          id,
          kind,
          billerId,
          account,
          reference2,
          amountSatang,
          feeSatang,
          status,
          createdAt,
        })
        .from(orders)
        .where(eq(orders.memberId, memberId))
        .orderBy(orders.position),
      savedBills: await db.select().from(savedBills).where(eq(savedBills.memberId, memberId)),
    };
  },

  async blockers(db, memberId) {
    const pending = await db
      .select()
      .from(orders)
      .where(and(eq(orders.memberId, memberId), eq(orders.status, 'pending')));
    return pending.map(({ id, kind, amountSatang }) => ({
      text: t('deletion.pending', { amount: formatBaht(amountSatang) }),
      wayOut: { to: `${RECEIPTS[kind]}?id=${id}`, label: t('deletion.see') },
    }));
  },

  async erase(tx, memberId) {
    await tx.delete(savedBills).where(eq(savedBills.memberId, memberId));
  },
};
