import type { Db, Tx } from '@krapao/db';
import { BY_OPERATOR, lockAccounts, post, systemAccount } from '@krapao/ledger';
import { notifyMember } from '@krapao/member/server';
import { readSetting } from '@krapao/settings';
import { dateText } from '@krapao/texts';
import { addMs, DAY_MS, formatHundredths } from '@krapao/thai';
import { and, inArray, lte, sql, type SQL } from 'drizzle-orm';
import { accountNames, reasons } from '../ledger-terms';
import { notice } from '../notices';
import { promoSettings } from '../settings';
import { hasPointsLeft, type Lot, lotsOf, totalOf } from './lots';
import { promoLots } from './schema';

const BATCH = 500;

/** Runs `work` on each account with a lot that `isDue`, under its lock. `work` must leave none due. */
async function forAccountsWith(
  db: Db,
  isDue: SQL | undefined,
  work: (tx: Tx, accountId: number, memberId: string) => Promise<void>,
): Promise<void> {
  for (;;) {
    const due = await db
      .select({ accountId: promoLots.accountId })
      .from(promoLots)
      .where(isDue)
      .orderBy(promoLots.expiresAt)
      .limit(BATCH);
    for (const accountId of new Set(due.map((lot) => lot.accountId))) {
      await db.transaction(async (tx) => {
        const [{ ownerId }] = await lockAccounts(tx, [accountId]);
        if (ownerId) await work(tx, accountId, ownerId);
      });
    }
    if (due.length < BATCH) return;
  }
}

const withIds = (lots: readonly Lot[]): SQL =>
  inArray(
    promoLots.id,
    lots.map(({ id }) => id),
  );

async function expire(tx: Tx, accountId: number, memberId: string): Promise<void> {
  const lots = (await lotsOf(tx, accountId)).filter(({ expiresAt }) => expiresAt <= tx.now());
  const amount = totalOf(lots);
  if (amount === 0) return;
  await tx.update(promoLots).set({ hundredths: 0 }).where(withIds(lots));
  const to = await systemAccount(tx, 'points', accountNames['promo-expired']);
  await post(tx, {
    reason: reasons.promo_expired,
    moves: [{ from: accountId, to, amount }],
    clearance: BY_OPERATOR,
    despiteFreeze: true,
  });
  await notifyMember(tx, memberId, notice('promoExpired', { points: formatHundredths(amount) }));
}

/** Expired points cannot be spent from that moment. This takes them out of the ledger. */
export function expirePromo(db: Db): Promise<void> {
  return forAccountsWith(db, and(hasPointsLeft, lte(promoLots.expiresAt, db.now())), expire);
}

export async function remindOfExpiry(db: Db): Promise<void> {
  const aheadMs = (await readSetting(db, promoSettings.reminderDays)) * DAY_MS;
  const soon = addMs(db.now(), aheadMs);
  const isDue = and(hasPointsLeft, sql`not ${promoLots.reminded}`, lte(promoLots.expiresAt, soon));
  await forAccountsWith(db, isDue, async (tx, accountId, memberId) => {
    // It looks twice as far, so that someone who earned every day is not reminded every day.
    const lots = (await lotsOf(tx, accountId)).filter(
      ({ expiresAt }) => expiresAt <= addMs(soon, aheadMs),
    );
    if (lots.every(({ reminded }) => reminded)) return;
    await tx.update(promoLots).set({ reminded: true }).where(withIds(lots));
    const usable = lots.filter(({ expiresAt }) => expiresAt > tx.now());
    if (!usable[0]) return;
    const points = formatHundredths(totalOf(usable));
    const day = dateText(addMs(usable[0].expiresAt, -1));
    await notifyMember(tx, memberId, notice('promoExpiring', { points, day }));
  });
}
