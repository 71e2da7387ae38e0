import type { Db, Tx } from '@krapao/db';
import { notifyMember, requireMember } from '@krapao/member/server';
import type { Payments } from '@krapao/payments/server';
import { Refusal } from '@krapao/protocol';
import { addMs, formatDate, HOUR_MS } from '@krapao/thai';
import { and, eq, lte } from 'drizzle-orm';
import { forfeit, lockCredit } from '../accounts';
import { plans } from '../schema';
import { proOrder, proRenewal } from '../sell';
import { lockPlan, proUntil } from './plan';

// Ahead of the end, so that an hourly run leaves no gap in a plan.
const RENEW_AHEAD_MS = 2 * HOUR_MS;

async function renew(tx: Tx, payments: Payments, memberId: string): Promise<void> {
  const { autoRenew, proUntil: end } = await lockPlan(tx, memberId);
  if (!autoRenew || !end || end > addMs(tx.now(), RENEW_AHEAD_MS)) return;
  try {
    await payments.open(
      tx,
      proRenewal,
      await proOrder(tx, memberId),
      { source: 'points' },
      { unattended: true },
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await tx.update(plans).set({ autoRenew: false }).where(eq(plans.memberId, memberId));
    await notifyMember(tx, await requireMember(tx, memberId), {
      th: `ต่ออายุ Pro ไม่สำเร็จ เนื่องจากหักพอยต์ไม่ได้ แพ็กเกจจะสิ้นสุดวันที่ ${formatDate(end, 'th')}`,
      en: `Pro was not renewed, because its points could not be taken. It ends on ${formatDate(end, 'en')}.`,
    });
  }
}

const LAPSED = `
  select p.member_id as id from ai_credit.plans p
    join ledger.accounts a on a.owner_id = p.member_id and a.asset = 'credit' and a.name = 'pro'
   where p.pro_until <= $1 and a.balance > a.held`;

/** Renews what is due, and then takes back the credit of plans that have ended. */
export async function keepUpPlans(db: Db, payments: Payments): Promise<void> {
  const due = and(eq(plans.autoRenew, true), lte(plans.proUntil, addMs(db.now(), RENEW_AHEAD_MS)));
  for (const { memberId } of await db.select().from(plans).where(due)) {
    await db.transaction((tx) => renew(tx, payments, memberId));
  }
  for (const { id } of await db.query<{ id: string }>(LAPSED, [db.now()])) {
    await db.transaction(async (tx) => {
      await lockPlan(tx, id);
      if (!(await proUntil(tx, id)))
        await forfeit(tx, await lockCredit(tx, id, 'pro'), 'credit_expired');
    });
  }
}
