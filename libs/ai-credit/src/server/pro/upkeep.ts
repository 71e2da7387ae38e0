import type { Db, Tx } from '@krapao/db';
import { notifyMember, requireMember } from '@krapao/member/server';
import type { Payments } from '@krapao/payments/server';
import { Refusal, type Localized } from '@krapao/protocol';
import { addMs, formatBaht, formatDate, HOUR_MS } from '@krapao/thai';
import { and, eq, lt, lte, or } from 'drizzle-orm';
import { plans } from '../schema';
import { proOrder, proRenewal, readPrices } from '../sell';
import { expirePlan } from './expire';
import { lockPlan } from './plan';

// Ahead of the end, so that an hourly run leaves no gap in a plan.
const RENEW_AHEAD_MS = 2 * HOUR_MS;

async function stopRenewal(tx: Tx, memberId: string, notice: Localized): Promise<void> {
  await tx.update(plans).set({ autoRenew: false }).where(eq(plans.memberId, memberId));
  await notifyMember(tx, await requireMember(tx, memberId), notice);
}

async function renew(tx: Tx, payments: Payments, memberId: string): Promise<void> {
  const { autoRenew, agreedSatang, proUntil: end } = await lockPlan(tx, memberId);
  if (!autoRenew || !end) return;
  const order = await proOrder(tx, memberId);
  if (order.amountSatang > agreedSatang) {
    const price = formatBaht(order.amountSatang);
    return stopRenewal(tx, memberId, {
      th: `Pro ปรับราคาเป็นเดือนละ ${price} เราจึงปิดการต่ออายุอัตโนมัติ แพ็กเกจจะสิ้นสุดวันที่ ${formatDate(end, 'th')} หากต้องการใช้ต่อ กรุณาเปิดการต่ออายุอีกครั้ง`,
      en: `Pro now costs ${price} a month, so we switched its renewal off. It ends on ${formatDate(end, 'en')} unless you switch renewal on again.`,
    });
  }
  if (end > addMs(tx.now(), RENEW_AHEAD_MS)) return;
  try {
    await payments.open(tx, proRenewal, order, { source: 'points' }, { unattended: true });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await stopRenewal(tx, memberId, {
      th: `ต่ออายุ Pro ไม่สำเร็จ เนื่องจากหักพอยต์ไม่ได้ แพ็กเกจจะสิ้นสุดวันที่ ${formatDate(end, 'th')}`,
      en: `Pro was not renewed, because its points could not be taken. It ends on ${formatDate(end, 'en')}.`,
    });
  }
}

const LAPSED = `
  select p.member_id as id from ai_credit.plans p
    join ledger.accounts_view a on a.owner_id = p.member_id and a.asset = 'credit' and a.name = 'pro'
   where p.pro_until <= $1 and a.balance > a.held`;

/** Renews what is due, and then takes back the credit of plans that have ended. */
export async function keepUpPlans(db: Db, payments: Payments): Promise<void> {
  const ending = lte(plans.proUntil, addMs(db.now(), RENEW_AHEAD_MS));
  const dearer = lt(plans.agreedSatang, (await readPrices(db)).proSatang);
  const due = and(eq(plans.autoRenew, true), or(ending, dearer));
  for (const { memberId } of await db.select().from(plans).where(due)) {
    await db.transaction((tx) => renew(tx, payments, memberId));
  }
  for (const { id } of await db.query<{ id: string }>(LAPSED, [db.now()])) {
    await db.transaction((tx) => expirePlan(tx, id));
  }
}
