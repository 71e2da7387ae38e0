import { sumOrZero, type Queryable } from '@krapao/db';
import { handle, handleOnce, type Handler } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { verifyPin } from '@krapao/member/server';
import type { Payments } from '@krapao/payments/server';
import type { CallOutput } from '@krapao/protocol';
import { and, desc, eq, isNotNull, sql } from 'drizzle-orm';
import {
  BOT_PLAN,
  buyBot,
  listBots,
  pointsErrors,
  setBotRenewal,
  type Period,
} from '../../contract';
import { plansAt } from '../plans/plans-at';
import { byMonth, monthOf, within } from '../reports/period';
import { bonuses, bots } from '../schema';
import { readOffer, sellBot } from './sell';

/** One that was cancelled or wholly returned no longer counts. */
const STANDING_ORDERS = sql`count(distinct "bonuses".payment_id) filter (where exists (
  select from payments.payments_view p
   where p.id = "bonuses".payment_id and p.refunded_satang < p.amount_satang))`.mapWith(Number);

export async function reportBots(
  db: Queryable,
  memberId: string,
  period?: Period,
): Promise<CallOutput<typeof listBots>> {
  const now = db.now();
  const month = monthOf(bonuses.at);
  const earned = await db
    .select({
      code: bonuses.botCode,
      month,
      orders: STANDING_ORDERS,
      amount: sumOrZero(bonuses.amount),
    })
    .from(bonuses)
    .where(
      and(
        eq(bonuses.memberId, memberId),
        isNotNull(bonuses.botCode),
        within(bonuses.at, period, now),
      ),
    )
    .groupBy(bonuses.botCode, month);
  const total = (code: string, field: 'orders' | 'amount'): number =>
    earned.reduce((sum, row) => sum + (row.code === code ? row[field] : 0), 0);

  const owned = await db
    .select()
    .from(bots)
    .where(eq(bots.memberId, memberId))
    .orderBy(desc(bots.createdAt));
  const plan = (await plansAt(db, now)).find((one) => one.plan === BOT_PLAN);
  return {
    offer: { ...(await readOffer(db)), rateBasisPoints: plan?.rateBasisPoints ?? 0 },
    months: byMonth(earned, period, now),
    bots: owned.map(({ code, createdAt, expiresAt, autoRenew }) => ({
      code,
      autoRenew,
      running: expiresAt > now,
      createdAt: createdAt.toISOString(),
      expiresAt: expiresAt.toISOString(),
      popularity: total(code, 'orders'),
      bonus: total(code, 'amount'),
    })),
  };
}

export function botCalls(keys: Keys, payments: Payments): Handler[] {
  return [
    handle(listBots, ({ db, caller, input }) => reportBots(db, caller.memberId, input.period)),
    handleOnce(buyBot, {
      prepare: ({ db, caller, input }) => verifyPin(db, keys, caller.memberId, input.pinCode),
      commit: async (tx, { caller: { memberId }, input: { priceHundredths } }) => ({
        code: await sellBot(tx, payments, { memberId, priceHundredths }),
      }),
    }),
    handle(setBotRenewal, async ({ db, caller, input: { code, autoRenew, priceHundredths } }) => {
      const own = and(eq(bots.code, code), eq(bots.memberId, caller.memberId));
      const [bot] = await db.select().from(bots).where(own);
      if (!bot) throw pointsErrors.refusal('bot_not_found');
      if (autoRenew && bot.expiresAt <= db.now()) throw pointsErrors.refusal('bot_expired');
      const { priceHundredths: agreedHundredths, days: agreedDays } = await readOffer(db);
      if (autoRenew && (priceHundredths ?? agreedHundredths) !== agreedHundredths)
        throw pointsErrors.refusal('price_changed');
      await db.update(bots).set({ autoRenew, agreedHundredths, agreedDays }).where(own);
      return {};
    }),
  ];
}
