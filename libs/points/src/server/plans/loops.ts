import type { Db, Queryable } from '@krapao/db';
import type { SaleCategory } from '@krapao/payments/server';
import type { Localized } from '@krapao/protocol';
import type { SettingRule } from '@krapao/settings';
import { alertStaff } from '@krapao/staff/server';
import { formatHundredths } from '@krapao/thai';
import { gt } from 'drizzle-orm';
import { plans } from '../schema';
import { t } from '../texts';
import { firesOn, plansAt } from './plans-at';

/** The port to what a store pays on each sale, in basis points. Without stores there is no such loop. */
export type StoreFee = (db: Queryable) => Promise<number>;

/** Describes each way in which members acting together would end with more than they began. */
export async function gainingLoops(
  db: Queryable,
  storeFee?: StoreFee,
): Promise<Record<string, Localized>> {
  const inForce = await plansAt(db, db.now());
  const rateOn = (category: SaleCategory): number =>
    inForce
      .filter(({ trigger }) => firesOn(trigger, category))
      .filter(({ receiver }) => receiver !== 'bot_owner' || category === 'shop_goods')
      .reduce((sum, { rateBasisPoints }) => sum + rateBasisPoints, 0);

  const loops: Record<string, Localized> = {};
  const fee = await storeFee?.(db);
  if (fee !== undefined && rateOn('store_payment') > fee) {
    const paid = formatHundredths(rateOn('store_payment'));
    loops.store = t('loops.storePayment', { paid, charged: formatHundredths(fee) });
  }
  if (rateOn('top_up') > 0) {
    loops['top-up'] = t('loops.topUp');
  }
  if (Math.max(rateOn('shop_goods'), rateOn('service'), rateOn('bill_payment')) >= 10_000) {
    loops.purchase = t('loops.purchase');
  }
  return loops;
}

export function noGainingLoop(storeFee?: StoreFee): SettingRule {
  return {
    breaches: (db) => gainingLoops(db, storeFee),
    async changesAt(db) {
      const later = await db.select().from(plans).where(gt(plans.effectiveFrom, db.now()));
      return later.map(({ effectiveFrom }) => effectiveFrom);
    },
  };
}

/** For a loop in stored terms that were never checked. */
export async function alertOnLoops(db: Db, storeFee?: StoreFee): Promise<void> {
  await db.transaction(async (tx) => {
    for (const [name, text] of Object.entries(await gainingLoops(tx, storeFee))) {
      await alertStaff(tx, {
        kind: 'points.loop',
        subject: `loop:${name}`,
        text,
        roles: ['finance'],
      });
    }
  });
}
