import type { PersonalData } from '@krapao/http';
import { eq } from 'drizzle-orm';
import { audiences, listMembers } from './audiences/schema';
import { awards, campaigns, entrants, stamps } from './campaigns/schema';
import type { Context } from './context';
import { readOwnCoupons } from './coupons/member-calls';
import { savedCoupons, uses } from './coupons/schema';
import { levelAt, readStanding } from './levels/levels';
import { standings } from './levels/schema';
import { redemptions } from './rewards/schema';
import { storeStamps } from './store-offers/schema';

const oneTime = {
  export: 'included',
  erase: { kept: 'It explains what was paid out, and keeps one-time offers one-time.' },
} as const;
const erased = { export: 'included', erase: 'deleted' } as const;

export const loyaltyPersonalData = (context: Context): PersonalData => ({
  tables: {
    'loyalty.standings': erased,
    'loyalty.list_members': erased,
    'loyalty.saved_coupons': erased,
    'loyalty.stamps': oneTime,
    'loyalty.store_stamps': oneTime,
    'loyalty.entrants': oneTime,
    'loyalty.awards': oneTime,
    'loyalty.codes': oneTime,
    'loyalty.uses': oneTime,
    'loyalty.redemptions': oneTime,
  },
  async export(db, memberId) {
    const { level, levels, spendSatang, reviewAt } = await readStanding(db, context, memberId);
    return {
      level: levelAt(levels, level).name,
      spendInTwelveMonthsSatang: spendSatang,
      reviewAt,
      coupons: await readOwnCoupons(db, context, memberId),
      couponUses: await db.select().from(uses).where(eq(uses.memberId, memberId)),
      campaigns: await db
        .select({ name: campaigns.name, heldOut: entrants.heldOut, since: entrants.at })
        .from(entrants)
        .innerJoin(campaigns, eq(campaigns.id, entrants.campaignId))
        .where(eq(entrants.memberId, memberId)),
      awards: await db.select().from(awards).where(eq(awards.memberId, memberId)),
      stamps: await db.select().from(stamps).where(eq(stamps.memberId, memberId)),
      storeStamps: await db.select().from(storeStamps).where(eq(storeStamps.memberId, memberId)),
      redemptions: await db.select().from(redemptions).where(eq(redemptions.memberId, memberId)),
      lists: await db
        .select({ name: audiences.name })
        .from(listMembers)
        .innerJoin(audiences, eq(audiences.id, listMembers.audienceId))
        .where(eq(listMembers.memberId, memberId)),
    };
  },
  async erase(tx, memberId) {
    for (const table of [standings, listMembers, savedCoupons])
      await tx.delete(table).where(eq(table.memberId, memberId));
  },
});
