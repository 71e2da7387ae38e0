import type { Queryable } from '@krapao/db';
import { inArray } from 'drizzle-orm';
import type { CampaignRow } from '../../contract/campaigns';
import { coupons } from '../coupons/schema';
import type { Campaign } from './schema';

/** A campaign is `spent` when its budget cannot pay for one more prize, or its coupon has been stopped. */
export async function statesOf(db: Queryable, rows: Campaign[]): Promise<CampaignRow['state'][]> {
  const ids = rows.flatMap(({ couponId }) => couponId ?? []);
  const given =
    ids.length > 0 ? await db.select().from(coupons).where(inArray(coupons.id, ids)) : [];
  return rows.map(({ startsAt, endsAt, couponId, budgetSatang, spentSatang }) => {
    const coupon = given.find(({ id }) => id === couponId);
    if (endsAt && endsAt <= db.now()) return 'ended';
    if (!startsAt) return 'draft';
    if (coupon?.stopped || budgetSatang - spentSatang < (coupon?.valueSatang ?? 1)) return 'spent';
    return startsAt > db.now() ? 'scheduled' : 'running';
  });
}
