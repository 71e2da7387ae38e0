import type { Queryable } from '@krapao/db';
import { type Member, requireMember } from '@krapao/member/server';
import { readPromo } from '@krapao/payments/server';
import type { CallOutput } from '@krapao/protocol';
import { and, count, desc, eq, gt, inArray, or } from 'drizzle-orm';
import type { listOffers } from '../../contract/campaigns';
import type { Offer } from '../../contract/campaigns';
import { aimedAt } from '../audiences/audience-sql';
import { type Context, storeNames } from '../context';
import { coupons } from '../coupons/schema';
import { t } from '../texts';
import { isHeldOut, isRunningAt } from './sale-sql';
import { awards, campaigns, stamps, type Award, type Campaign } from './schema';
import { statesOf } from './states';

type Offers = CallOutput<typeof listOffers>;

/** Gifts arrive by themselves, and joining is past. */
function canStillEarn(campaign: Campaign, member: Member): boolean {
  const { trigger } = campaign;
  if (trigger === 'gift' || trigger === 'joining' || isHeldOut(campaign, member.id)) return false;
  return trigger !== 'verifying' || member.tier !== 'verified';
}

async function readRunning(
  db: Queryable,
  context: Context,
  member: Member,
  own: Award[],
): Promise<Offer[]> {
  const rows = await db
    .select()
    .from(campaigns)
    .where(isRunningAt(db.now()))
    .orderBy(campaigns.endsAt, campaigns.id);
  const states = await statesOf(db, rows);
  const awardsFrom = (id: number): Award[] => own.filter(({ campaignId }) => campaignId === id);
  const isCapped = ({ id, capSatang }: Campaign): boolean =>
    awardsFrom(id).reduce((sum, { costSatang }) => sum + costSatang, 0) >= capSatang;
  const open = rows.filter(
    (row, index) => states[index] === 'running' && canStillEarn(row, member) && !isCapped(row),
  );
  const aimed = await aimedAt(db, context, { memberId: member.id, at: db.now() }, open);

  const stores = await storeNames(
    db,
    context,
    aimed.flatMap(({ storeIds }) => storeIds),
  );
  const categories = aimed.some(({ categoryIds }) => categoryIds.length > 0)
    ? await context.categories?.list(db)
    : [];
  const given = await db
    .select()
    .from(coupons)
    .where(
      inArray(
        coupons.id,
        aimed.flatMap(({ couponId }) => couponId ?? []),
      ),
    );
  const stamped = await db
    .select({ campaignId: stamps.campaignId, stamps: count() })
    .from(stamps)
    .where(eq(stamps.memberId, member.id))
    .groupBy(stamps.campaignId);

  return aimed.map((campaign) => {
    const nth = campaign.everyNth ?? 1;
    const all = stamped.find(({ campaignId }) => campaignId === campaign.id)?.stamps ?? 0;
    return {
      ...campaign,
      couponName: given.find(({ id }) => id === campaign.couponId)?.name ?? null,
      onlyAt: [
        ...campaign.storeIds
          .flatMap((id) => stores.get(id) ?? [])
          .map((name) => ({ th: name, en: name })),
        ...(categories ?? [])
          .filter(({ id }) => campaign.categoryIds.includes(id))
          .map(({ name }) => name),
      ],
      stamps: Math.max(0, all - awardsFrom(campaign.id).length * nth) % nth,
    };
  });
}

export async function readOffers(
  db: Queryable,
  context: Context,
  memberId: string,
): Promise<Offers> {
  const stillCounts = or(
    eq(awards.status, 'pending'),
    and(eq(awards.status, 'given'), gt(campaigns.endsAt, db.now())),
  );
  const own = await db
    .select({ award: awards, name: campaigns.name })
    .from(awards)
    .leftJoin(campaigns, eq(campaigns.id, awards.campaignId))
    .where(and(eq(awards.memberId, memberId), stillCounts))
    .orderBy(desc(awards.id));
  return {
    offers: await readRunning(
      db,
      context,
      await requireMember(db, memberId),
      own.map(({ award }) => award),
    ),
    promo: await readPromo(db, memberId),
    pending: own
      .filter(({ award }) => award.status === 'pending')
      .map(({ award: { id, hundredths, paymentId }, name }) => ({
        id,
        hundredths,
        name: name ?? t('levelPoints'),
        until: paymentId ? 'final' : 'verified',
      })),
  };
}
