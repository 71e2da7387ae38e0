import type { Db, Queryable, Tx } from '@krapao/db';
import { randomText } from '@krapao/keys';
import type { AccountName, Reason } from '@krapao/ledger';
import { notifyMember } from '@krapao/member/server';
import { renewalReason, type Payments, type Seller } from '@krapao/payments/server';
import { Refusal } from '@krapao/protocol';
import { readSettings } from '@krapao/settings';
import { dateText } from '@krapao/texts';
import { addMs, DAY_MS, formatHundredths, HOUR_MS } from '@krapao/thai';
import { and, eq, gt, lt, lte, or } from 'drizzle-orm';
import { MAX_RUNNING_BOTS, pointsErrors } from '../../contract';
import { OPERATOR, readSatangPerPoint } from '../accounts';
import { accountNames, reasons } from '../ledger-terms';
import { notice } from '../notices';
import { bots } from '../schema';
import { pointsSettings } from '../settings';
import { t } from '../texts';

const seller = (kind: string, reason: Reason, salesAccount: AccountName): Seller => ({
  kind,
  reason,
  salesAccount,
  name: OPERATOR.name,
  category: 'service',
  sources: ['points'],
  receiptRoute: () => '/report_mybot',
});
const FIRST_TERM = seller('bot', reasons.bot, accountNames['sales-bot']);
const RENEWAL = seller('bot-renewal', renewalReason, accountNames['sales-bot-renewal']);
export const botSellers = [FIRST_TERM, RENEWAL];

export async function readOffer(db: Queryable): Promise<{ priceHundredths: number; days: number }> {
  const { botPrice, botDays } = await readSettings(db, pointsSettings);
  return { priceHundredths: botPrice, days: Math.max(1, botDays) };
}

async function charge(
  tx: Tx,
  payments: Payments,
  from: Seller,
  { memberId, code, demo }: { memberId: string; code: string; demo?: boolean },
): Promise<number> {
  const { priceHundredths, days } = await readOffer(tx);
  const amountSatang = Math.floor((priceHundredths * (await readSatangPerPoint(tx))) / 100);
  const description = t('botOrder', { code, days });
  const order = { memberId, sellerRef: code, amountSatang, description, refundDays: 0 };
  const circumstances = { unattended: from === RENEWAL, demo };
  if (amountSatang > 0) await payments.open(tx, from, order, { source: 'points' }, circumstances);
  return days * DAY_MS;
}

export async function sellBot(
  tx: Tx,
  payments: Payments,
  order: { memberId: string; priceHundredths?: number; code?: string; demo?: boolean },
): Promise<string> {
  const { memberId, code = randomText(10, 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789') } = order;
  const { priceHundredths } = await readOffer(tx);
  if ((order.priceHundredths ?? priceHundredths) !== priceHundredths) {
    throw pointsErrors.refusal('price_changed');
  }
  const term = await charge(tx, payments, FIRST_TERM, { ...order, code });
  // After the charge, whose locks make parallel purchases count one by one.
  const running = and(eq(bots.memberId, memberId), gt(bots.expiresAt, tx.now()));
  if ((await tx.$count(bots, running)) >= MAX_RUNNING_BOTS) {
    throw pointsErrors.refusal('bot_limit', { max: MAX_RUNNING_BOTS });
  }
  await tx
    .insert(bots)
    .values({ code, memberId, createdAt: tx.now(), expiresAt: addMs(tx.now(), term) });
  return code;
}

/** Ahead of the end, so that an hourly run leaves no gap in a term. */
const isDue = (now: Date): ReturnType<typeof and> =>
  and(eq(bots.autoRenew, true), lte(bots.expiresAt, addMs(now, 2 * HOUR_MS)));

async function renew(tx: Tx, payments: Payments, code: string): Promise<void> {
  const same = eq(bots.code, code);
  const [bot] = await tx
    .select()
    .from(bots)
    .where(and(same, isDue(tx.now())))
    .for('no key update');
  // An offer that has changed since this run began is left to the next.
  const { priceHundredths, days } = await readOffer(tx);
  if (!bot || priceHundredths > bot.agreedHundredths || days < bot.agreedDays) return;
  try {
    const term = await charge(tx, payments, RENEWAL, bot);
    const start = bot.expiresAt > tx.now() ? bot.expiresAt : tx.now();
    await tx
      .update(bots)
      .set({ expiresAt: addMs(start, term) })
      .where(same);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await tx.update(bots).set({ autoRenew: false }).where(same);
    await notifyMember(
      tx,
      bot.memberId,
      notice('botNotRenewed', { code, day: dateText(bot.expiresAt) }),
    );
  }
}

async function stopUnagreed(tx: Tx): Promise<void> {
  const { priceHundredths, days } = await readOffer(tx);
  const isWorse = or(lt(bots.agreedHundredths, priceHundredths), gt(bots.agreedDays, days));
  const stopped = await tx
    .update(bots)
    .set({ autoRenew: false })
    .where(and(eq(bots.autoRenew, true), isWorse))
    .returning();
  const price = formatHundredths(priceHundredths);
  for (const { code, memberId, expiresAt } of stopped) {
    await notifyMember(
      tx,
      memberId,
      notice('botDearer', { price, days, code, day: dateText(expiresAt) }),
    );
  }
}

export async function renewBots(db: Db, payments: Payments): Promise<void> {
  await db.transaction(stopUnagreed);
  for (const { code } of await db.select().from(bots).where(isDue(db.now()))) {
    await db.transaction((tx) => renew(tx, payments, code));
  }
}
