import type { Db, Tx } from '@krapao/db';
import { notifyMember, type Notice } from '@krapao/member/server';
import type { Payments } from '@krapao/payments/server';
import { Refusal } from '@krapao/protocol';
import { dateText } from '@krapao/texts';
import { addMs, formatBaht, HOUR_MS } from '@krapao/thai';
import { and, eq, lt, lte, or } from 'drizzle-orm';
import { notice } from '../notices';
import { plans } from '../schema';
import { proOrder, proRenewal, readPrices } from '../sell';
import { expirePlan } from './expire';
import { lockPlan } from './plan';

// Ahead of the end, so that an hourly run leaves no gap in a plan.
const RENEW_AHEAD_MS = 2 * HOUR_MS;

async function stopRenewal(tx: Tx, memberId: string, why: Notice): Promise<void> {
  await tx.update(plans).set({ autoRenew: false }).where(eq(plans.memberId, memberId));
  await notifyMember(tx, memberId, why);
}

async function renew(tx: Tx, payments: Payments, memberId: string): Promise<void> {
  const { autoRenew, agreedSatang, proUntil: end } = await lockPlan(tx, memberId);
  if (!autoRenew || !end) return;
  const order = await proOrder(tx, memberId);
  if (order.amountSatang > agreedSatang) {
    const price = formatBaht(order.amountSatang);
    return stopRenewal(tx, memberId, notice('proDearer', { price, day: dateText(end) }));
  }
  if (end > addMs(tx.now(), RENEW_AHEAD_MS)) return;
  try {
    await payments.open(tx, proRenewal, order, { source: 'points' }, { unattended: true });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await stopRenewal(tx, memberId, notice('proNotRenewed', { day: dateText(end) }));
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
