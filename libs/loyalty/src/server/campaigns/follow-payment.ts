import { onlyRow, type Tx } from '@krapao/db';
import { onEvent, type Worker } from '@krapao/jobs';
import { notifyMember } from '@krapao/member/server';
import { share } from '@krapao/payments/server';
import {
  type PaymentFacts,
  paymentFinal,
  paymentRefunded,
  paymentSettled,
  type RefundFacts,
} from '@krapao/payments/server';
import { and, eq } from 'drizzle-orm';
import type { Context } from '../context';
import { freeCoupon } from '../coupons/create-coupons';
import { findStanding, levelAt, NET_SPEND, readLevels } from '../levels/levels';
import { reviewEarlyIfShort, riseIfEarned } from '../levels/review';
import { notice } from '../notices';
import { takeTurn } from '../take-turn';
import { cancel, deliver, lockCampaigns, spendBudgetOf } from './award';
import { earnByLevel, earnFromCampaigns } from './earn-on-payment';
import { countedSatang, triggersOn } from './sale-sql';
import { awards, stamps, type Award, type Campaign } from './schema';
import { deliverSettledCards, unstamp } from './stamps';

interface SaleNow {
  final: boolean;
  /** What the payment still counts for, by campaign. Below a campaign's minimum that is 0. */
  satangIn(campaign: Campaign | undefined): number;
}

async function readSaleNow(
  tx: Tx,
  context: Context,
  paymentId: string,
  campaignIds: number[],
): Promise<SaleNow> {
  const { final, net, counted } = onlyRow(
    await tx.query<{ final: boolean; net: number; counted: Record<number, number> | null }>(
      `select p.final, ${NET_SPEND}::bigint as net,
         (select json_object_agg(c.id, ${countedSatang(context)}) from loyalty.campaigns c where c.id = any($2)) as counted
       from payments.payments_view p where p.id = $1`,
      [paymentId, campaignIds],
    ),
  );
  return {
    final,
    satangIn(campaign) {
      const satang = campaign ? (counted?.[campaign.id] ?? 0) : net;
      return satang < (campaign?.minSatang ?? 0) ? 0 : satang;
    },
  };
}

/** Gives the award as it is after refunds, or nothing where they leave none of it. */
async function takeBackShare(
  tx: Tx,
  award: Award,
  campaign: Campaign | undefined,
  satang: number,
): Promise<Award | undefined> {
  const isWhole = Boolean(campaign?.couponId);
  const hundredths = isWhole
    ? award.hundredths
    : Math.min(award.hundredths, share(award.fullHundredths, satang, award.onSatang));
  if (satang === 0 || (!isWhole && hundredths === 0)) {
    await cancel(tx, award);
    return undefined;
  }
  if (hundredths === award.hundredths) return award;
  const freed = share(award.costSatang, award.hundredths - hundredths, award.hundredths);
  await spendBudgetOf(tx, award.campaignId, -freed);
  const changed = { hundredths, costSatang: award.costSatang - freed };
  return onlyRow(await tx.update(awards).set(changed).where(eq(awards.id, award.id)).returning());
}

/** Brings a payment's stamps and awards into line with the payment as it is now, so its events may come in any order. */
async function catchUp(
  tx: Tx,
  context: Context,
  { paymentId, memberId }: PaymentFacts,
): Promise<void> {
  const readPending = (): Promise<Award[]> =>
    tx
      .select()
      .from(awards)
      .where(and(eq(awards.paymentId, paymentId), eq(awards.status, 'pending')))
      .orderBy(awards.id);
  const stamped = await tx.select().from(stamps).where(eq(stamps.paymentId, paymentId));
  const earned = [...stamped, ...(await readPending())];
  if (earned.length === 0) return;

  const locked = await lockCampaigns(
    tx,
    earned.flatMap(({ campaignId }) => campaignId ?? []),
  );
  const sale = await readSaleNow(
    tx,
    context,
    paymentId,
    locked.map(({ id }) => id),
  );
  for (const campaign of locked) {
    const hasStamp = stamped.some(({ campaignId }) => campaignId === campaign.id);
    if (!hasStamp) continue;
    if (sale.satangIn(campaign) === 0) await unstamp(tx, campaign, memberId, paymentId);
    if (sale.final) await deliverSettledCards(tx, campaign, memberId);
  }
  for (const award of await readPending()) {
    const campaign = locked.find(({ id }) => id === award.campaignId);
    // A card's prize rests on all its stamps, and not on the payment that filled it.
    if (campaign?.trigger === 'visit') continue;
    const left = await takeBackShare(tx, award, campaign, sale.satangIn(campaign));
    if (left && sale.final) await deliver(tx, left, campaign);
  }
}

async function onSettled(
  tx: Tx,
  context: Context,
  facts: PaymentFacts & { quiet?: boolean },
): Promise<void> {
  const { memberId, category } = facts;
  const levels = await readLevels(tx);
  const held = levelAt(levels, (await findStanding(tx, memberId))?.level);
  const earned = [
    await earnFromCampaigns(tx, context, facts),
    await earnByLevel(tx, context, facts, held),
  ];
  if (earned.includes(true)) await catchUp(tx, context, facts);
  const risen =
    category !== 'top_up' && (await riseIfEarned(tx, context, memberId, levels, held.level));
  if (risen && !facts.quiet)
    await notifyMember(tx, memberId, notice('rose', { level: risen.name }));
}

async function onRefunded(tx: Tx, context: Context, facts: RefundFacts): Promise<void> {
  await catchUp(tx, context, facts);
  await reviewEarlyIfShort(tx, context, facts.memberId);
}

/** The payment itself only queues these, so no number of campaigns holds it up. */
export function paymentListeners(context: Context): Worker[] {
  const only = ({ category }: PaymentFacts): boolean => triggersOn(category).length > 0;
  const inTurn =
    <Facts extends PaymentFacts>(work: (tx: Tx, context: Context, facts: Facts) => Promise<void>) =>
    async (tx: Tx, facts: Facts): Promise<void> => {
      await takeTurn(tx, facts.memberId);
      await work(tx, context, facts);
    };
  return [
    onEvent(paymentSettled, 'loyalty.earn', inTurn(onSettled), { only }),
    onEvent(paymentRefunded, 'loyalty.take-back', inTurn(onRefunded), { only }),
    onEvent(paymentFinal, 'loyalty.deliver', inTurn(catchUp), { only }),
    onEvent(
      paymentRefunded,
      'loyalty.free-coupon',
      async (tx, { paymentId, amountSatang, after }) => {
        if (after.amountSatang === amountSatang) await freeCoupon(tx, paymentId);
      },
    ),
  ];
}
