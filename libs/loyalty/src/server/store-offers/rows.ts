import type { Queryable } from '@krapao/db';
import type { Localized } from '@krapao/protocol';
import { bangkokDay, formatBaht } from '@krapao/thai';
import { and, desc, eq, gte, inArray, sql, type SQL } from 'drizzle-orm';
import { codes, coupons, type Coupon } from '../coupons/schema';
import { t } from '../texts';
import { storeCards, type StoreCard } from './schema';

/** A store's own coupon, which is the prize of a stamp card where it has one. */
export interface OwnOffer {
  coupon: Coupon;
  card: StoreCard | null;
  /** Uses of the coupon, or full cards. */
  given: number;
}

const GIVEN =
  sql`(${coupons.publicUses} + (select count(*) from loyalty.codes where coupon_id = ${coupons.id}))`.mapWith(
    Number,
  );

/** Newest first. */
export function readOwnOffers(
  db: Queryable,
  which: SQL | undefined,
  limit = 200,
): Promise<OwnOffer[]> {
  return db
    .select({ coupon: coupons, card: storeCards, given: GIVEN })
    .from(coupons)
    .leftJoin(storeCards, eq(storeCards.couponId, coupons.id))
    .where(which)
    .orderBy(desc(coupons.id))
    .limit(limit);
}

export const mostOf = ({ coupon, card }: OwnOffer): number => card?.mostPrizes ?? coupon.maxUses;

export function isRunning(offer: OwnOffer, now: Date): boolean {
  const { stopped, lastDay } = offer.coupon;
  return !stopped && (lastDay ?? '') >= bangkokDay(now) && offer.given < mostOf(offer);
}

export async function runningAt(db: Queryable, storeIds: string[]): Promise<OwnOffer[]> {
  const current = and(
    inArray(coupons.ownStoreId, storeIds),
    gte(coupons.lastDay, bangkokDay(db.now())),
    eq(coupons.stopped, false),
  );
  return (await readOwnOffers(db, current)).filter((offer) => isRunning(offer, db.now()));
}

export function wordsOf({ coupon, card }: OwnOffer): Localized {
  const minSatang = card?.minSatang ?? coupon.minSatang;
  const words = card
    ? t('storeOffers.card', { stamps: card.stamps, item: coupon.name })
    : t('storeOffers.coupon', { value: formatBaht(coupon.valueSatang) });
  return minSatang > 0 ? t('storeOffers.from', { words, min: formatBaht(minSatang) }) : words;
}

export const prizesOf = (couponId: number, memberId: string): SQL | undefined =>
  and(eq(codes.couponId, couponId), eq(codes.memberId, memberId));
