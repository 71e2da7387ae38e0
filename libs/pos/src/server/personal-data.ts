import type { PersonalData } from '@krapao/http';
import { EMPTY_ADDRESS } from '@krapao/member/contract';
import { and, eq, inArray, isNull } from 'drizzle-orm';
import { readSales } from './sales/read-sales';
import { qrs, sales, stores } from './schema';
import { t } from './texts';

export const posPersonalData: PersonalData = {
  tables: {
    'pos.stores': { export: 'included', erase: 'anonymised' },
    'pos.sales': {
      export: 'included',
      erase: { kept: 'It belongs to ledger records, which the law makes us keep.' },
    },
  },
  async export(db, memberId) {
    const own = [];
    for (const store of await db.select().from(stores).where(eq(stores.ownerId, memberId))) {
      const { name, address, position, hours, verification, rejection, suspension } = store;
      const facts = { name, address, position, hours, verification, rejection, suspension };
      own.push({ ...facts, sales: await readSales(db, store.id, {}) });
    }
    const { at, amountSatang, refundedSatang, source } = sales;
    const payments = await db
      .select({ store: stores.name, at, amountSatang, refundedSatang, source })
      .from(sales)
      .innerJoin(stores, eq(stores.id, sales.storeId))
      .where(eq(sales.memberId, memberId));
    return { stores: own, payments };
  },
  // Shut first, so that no payer holds a store's row while a deletion holds its owner's accounts.
  async blockers(db, memberId) {
    const trading = and(eq(stores.ownerId, memberId), isNull(stores.shutAt));
    return (await db.select().from(stores).where(trading)).map(({ id, name }) => ({
      text: t('deletion.storeOpen', { name }),
      wayOut: {
        to: `/report_mypos_detail?id=${id}&tab=store`,
        label: t('deletion.closeStore'),
      },
    }));
  },
  async erase(tx, memberId) {
    const erased = await tx
      .update(stores)
      .set({
        name: '-',
        address: EMPTY_ADDRESS,
        photoIds: [],
        rejection: null,
        suspension: null,
        position: { latitude: 0, longitude: 0 },
        verifiedPosition: null,
      })
      .where(eq(stores.ownerId, memberId))
      .returning({ id: stores.id });
    const ids = erased.map(({ id }) => id);
    await tx.update(qrs).set({ note: '' }).where(inArray(qrs.storeId, ids));
  },
};
