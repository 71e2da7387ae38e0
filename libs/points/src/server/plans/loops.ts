import type { Db, Queryable } from '@krapao/db';
import type { SaleCategory } from '@krapao/payments/server';
import type { Localized } from '@krapao/protocol';
import type { SettingRule } from '@krapao/settings';
import { alertStaff } from '@krapao/staff/server';
import { formatHundredths } from '@krapao/thai';
import { gt } from 'drizzle-orm';
import { plans } from '../schema';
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
    const [paid, charged] = [rateOn('store_payment'), fee].map(formatHundredths);
    loops.store = {
      th: `โบนัสจากการจ่ายร้านค้ารวม ${paid}% สูงกว่าค่าธรรมเนียมร้านค้า ${charged}% สมาชิกจะได้กำไรจากการจ่ายวนกันเอง`,
      en: `Bonuses on a store payment add up to ${paid}%, above the store fee of ${charged}%. Members would gain by paying one another.`,
    };
  }
  if (rateOn('top_up') > 0) {
    loops['top-up'] = {
      th: 'การเติมเงินได้โบนัส สมาชิกจะได้กำไรจากการเติมแล้วถอนออก',
      en: 'A top-up earns a bonus. Members would gain by topping up and withdrawing.',
    };
  }
  if (Math.max(rateOn('shop_goods'), rateOn('service')) >= 10_000) {
    loops.purchase = {
      th: 'โบนัสจากการซื้อรวมแล้วไม่น้อยกว่าราคาที่จ่าย',
      en: 'Bonuses on a purchase add up to its whole price or more.',
    };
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
