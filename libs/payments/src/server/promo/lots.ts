import type { Queryable, Tx } from '@krapao/db';
import type { Account } from '@krapao/ledger';
import { readSetting } from '@krapao/settings';
import { addMs, bangkokDay, bangkokMonth, DAY_MS, startOfBangkokMonth } from '@krapao/thai';
import { and, eq, sql } from 'drizzle-orm';
import { accountNames } from '../ledger-terms';
import { promoSettings } from '../settings';
import { promoLots } from './schema';

export type Lot = typeof promoLots.$inferSelect;

/** Written out, since a partial index is not chosen for a parameter. */
export const hasPointsLeft = sql`${promoLots.hundredths} > 0`;

export const totalOf = (lots: readonly Pick<Lot, 'hundredths'>[]): number =>
  lots.reduce((total, { hundredths }) => total + hundredths, 0);

/** A member has the account only once they have been given promotional points. */
export async function findPromoAccount(
  db: Queryable,
  memberId: string,
): Promise<number | undefined> {
  const [account] = await db.query<{ id: number }>(
    `select id from ledger.accounts_view where owner_id = $1 and asset = 'points' and name = $2`,
    [memberId, accountNames.promo],
  );
  return account?.id;
}

/** Earliest expiry first, with those that have expired since the last night's run. */
export function lotsOf(db: Queryable, accountId: number): Promise<Lot[]> {
  return db
    .select()
    .from(promoLots)
    .where(and(eq(promoLots.accountId, accountId), hasPointsLeft))
    .orderBy(promoLots.expiresAt, promoLots.id);
}

export async function usableLots(db: Queryable, accountId: number): Promise<Lot[]> {
  return (await lotsOf(db, accountId)).filter(({ expiresAt }) => expiresAt > db.now());
}

export async function changeLot(tx: Tx, id: number, change: number): Promise<void> {
  await tx
    .update(promoLots)
    .set({ hundredths: sql`hundredths + ${change}` })
    .where(eq(promoLots.id, id));
}

/** Shares an amount out over lots in their order, and gives what falls to each. */
export function drawOn<Part extends { hundredths: number }>(
  lots: readonly Part[],
  hundredths: number,
): Part[] {
  const drawn: Part[] = [];
  let wanted = hundredths;
  for (const lot of lots) {
    const part = Math.min(wanted, lot.hundredths);
    if (part > 0) drawn.push({ ...lot, hundredths: part });
    wanted -= part;
  }
  if (wanted > 0)
    throw new RangeError('The lots hold fewer promotional points than were asked for.');
  return drawn;
}

/** They last to the end of the same day of the month, or of the last day of a shorter month. */
async function expiryOfNewPoints(db: Queryable): Promise<Date> {
  const months = await readSetting(db, promoSettings.months);
  const day = Number(bangkokDay(db.now()).slice(-2));
  const sameDayEnds = addMs(startOfBangkokMonth(bangkokMonth(db.now(), months)), day * DAY_MS);
  const monthEnds = startOfBangkokMonth(bangkokMonth(db.now(), months + 1));
  return sameDayEnds < monthEnds ? sameDayEnds : monthEnds;
}

export async function addLot(
  tx: Tx,
  accountId: number,
  hundredths: number,
  expiry?: Date,
): Promise<Date> {
  const expiresAt = expiry ?? (await expiryOfNewPoints(tx));
  await tx.insert(promoLots).values({ accountId, hundredths, expiresAt });
  return expiresAt;
}

/**
 * For whoever posts to a locked account of any kind, as an adjustment does. If it holds promotional
 * points, this keeps their lots in step.
 */
export async function followInPromoLots(
  tx: Tx,
  account: Pick<Account, 'id' | 'name'>,
  change: number,
): Promise<void> {
  if (account.name !== accountNames.promo) return;
  if (change > 0) await addLot(tx, account.id, change);
  else
    for (const lot of drawOn(await lotsOf(tx, account.id), -change))
      await changeLot(tx, lot.id, -lot.hundredths);
}

export interface PromoBalance {
  /** What can be spent now. */
  hundredths: number;
  /** Soonest first. Points last until just before `expiresAt`. */
  expiring: { hundredths: number; expiresAt: string }[];
}

export async function readPromo(db: Queryable, memberId: string): Promise<PromoBalance> {
  const accountId = await findPromoAccount(db, memberId);
  const lots = accountId === undefined ? [] : await usableLots(db, accountId);
  const byExpiry = new Map<string, number>();
  for (const { expiresAt, hundredths } of lots) {
    const key = expiresAt.toISOString();
    byExpiry.set(key, (byExpiry.get(key) ?? 0) + hundredths);
  }
  const expiring = [...byExpiry].map(([expiresAt, hundredths]) => ({ expiresAt, hundredths }));
  return { hundredths: totalOf(lots), expiring };
}
