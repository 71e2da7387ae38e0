import type { Queryable } from '@krapao/db';
import type { DeletionBlocker, PersonalData } from '@krapao/http';
import { readAccount } from '@krapao/ledger';
import { EMPTY_ADDRESS } from '@krapao/member/contract';
import { eq, inArray } from 'drizzle-orm';
import { viewAward } from './awards/rows';
import { awards } from './awards/schema';
import { charges } from './merchant/schema';
import { sweeps } from './money/schema';
import { qrs } from './qrs/schema';
import { readSales } from './sales/read-sales';
import { sales } from './sales/schema';
import { apiKeys, shifts, type Store, stores } from './schema';
import { postsOf } from './team/posts';
import { staff } from './team/schema';
import { t } from './texts';
import { events } from './webhooks/schema';

async function holdsMoney(
  db: Queryable,
  { balanceAccountId, fundAccountId }: Store,
): Promise<boolean> {
  for (const id of [balanceAccountId, fundAccountId])
    if (id && (await readAccount(db, id)).balance > 0) return true;
  return false;
}

export const posPersonalData: PersonalData = {
  tables: {
    'pos.stores': { export: 'included', erase: 'anonymised' },
    'pos.staff': { export: 'included', erase: 'deleted' },
    'pos.shifts': {
      export: 'included',
      erase: { kept: 'A store’s sales belong to it. It shows no name once the member is deleted.' },
    },
    'pos.awards': {
      export: 'included',
      erase: { kept: 'It belongs to ledger records, which the law makes us keep.' },
    },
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
    return {
      stores: own,
      payments,
      posts: (await postsOf(db, memberId)).filter(({ role }) => role !== 'owner'),
      shifts: await db
        .select({ store: stores.name, openedAt: shifts.openedAt, closedAt: shifts.closedAt })
        .from(shifts)
        .innerJoin(stores, eq(stores.id, shifts.storeId))
        .where(eq(shifts.memberId, memberId)),
      pointsForCash: (await db.select().from(awards).where(eq(awards.memberId, memberId))).map(
        viewAward,
      ),
    };
  },
  // Shut first, so that no payer holds a store's row while a deletion holds its owner's accounts.
  async blockers(db, memberId) {
    const found: DeletionBlocker[] = [];
    for (const store of await db.select().from(stores).where(eq(stores.ownerId, memberId))) {
      const { id, name } = store;
      if (!store.shutAt) {
        found.push({
          text: t('deletion.storeOpen', { name }),
          wayOut: {
            to: `/report_mypos_detail?id=${id}&tab=store`,
            label: t('deletion.closeStore'),
          },
        });
      } else if (await holdsMoney(db, store)) {
        found.push({
          text: t('deletion.storeFunded', { name }),
          wayOut: {
            to: `/report_mypos_detail?id=${id}&tab=money`,
            label: t('deletion.emptyStore'),
          },
        });
      }
    }
    return found;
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
        returnUrl: null,
        webhookUrl: null,
        sealedWebhookSecret: null,
      })
      .where(eq(stores.ownerId, memberId))
      .returning({ id: stores.id });
    const ids = erased.map(({ id }) => id);
    await tx.update(qrs).set({ note: '' }).where(inArray(qrs.storeId, ids));
    await tx.update(charges).set({ reference: '' }).where(inArray(charges.storeId, ids));
    await tx.update(sweeps).set({ payout: null }).where(inArray(sweeps.storeId, ids));
    await tx
      .update(apiKeys)
      .set({ name: '-', revokedAt: tx.now() })
      .where(inArray(apiKeys.storeId, ids));
    await tx.delete(events).where(inArray(events.storeId, ids));
    await tx.delete(staff).where(eq(staff.memberId, memberId));
  },
};
