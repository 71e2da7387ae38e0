import { type Db, onlyRow, type Queryable, type Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { and, eq } from 'drizzle-orm';
import { NET_SPEND } from '../levels/levels';
import { cancel, type Claim, deliver, prizeFor, promise } from './award';
import { awards, campaigns, stamps, type Award, type Campaign } from './schema';

export const countStamps = (db: Queryable, campaignId: number, memberId: string): Promise<number> =>
  db.$count(stamps, and(eq(stamps.campaignId, campaignId), eq(stamps.memberId, memberId)));

const cardOf = (full: number): string => `card:${full}`;
const numberOf = ({ occasion }: Award): number => Number(occasion.slice('card:'.length));

/** A full card's prize is set aside, and waits in `deliverSettledCards`. */
export async function stamp(
  tx: Tx,
  keys: Keys,
  campaign: Campaign,
  claim: Claim & Required<Pick<Claim, 'sale'>>,
): Promise<void> {
  const { member, sale } = claim;
  await tx
    .insert(stamps)
    .values({ paymentId: sale.paymentId, campaignId: campaign.id, memberId: member.id });
  const full = (await countStamps(tx, campaign.id, member.id)) / (campaign.everyNth ?? 1);
  if (!Number.isInteger(full)) return;
  const card = { ...claim, occasion: cardOf(full) };
  const prize = await prizeFor(tx, keys, campaign, card);
  if (prize) await promise(tx, campaign.id, card, prize);
}

function waitingCards(db: Queryable, campaignId: number, memberId: string): Promise<Award[]> {
  const theirs = and(eq(awards.campaignId, campaignId), eq(awards.memberId, memberId));
  return db
    .select()
    .from(awards)
    .where(and(theirs, eq(awards.status, 'pending')))
    .orderBy(awards.id);
}

/**
 * Gives each card's prize once enough stamps can no longer be refunded. Any sooner, a member and a
 * friendly store could spend it and then refund every visit.
 */
export async function deliverSettledCards(
  tx: Tx,
  campaign: Campaign,
  memberId: string,
): Promise<void> {
  const waiting = await waitingCards(tx, campaign.id, memberId);
  if (waiting.length === 0) return;
  // A refund's own event may still be on its way, so what is left of each payment is read here.
  const { settled } = onlyRow(
    await tx.query<{ settled: number }>(
      `select count(*) as settled from loyalty.stamps s
        where s.campaign_id = $1 and s.member_id = $2 and not exists (
          select from payments.payments_view p
           where p.id = s.payment_id and not (p.final and ${NET_SPEND} >= $3))`,
      [campaign.id, memberId, campaign.minSatang],
    ),
  );
  const cards = Math.floor(settled / (campaign.everyNth ?? 1));
  for (const award of waiting) if (numberOf(award) <= cards) await deliver(tx, award, campaign);
}

/** For the sandbox, where nobody waits out a week of refunds. */
export function deliverFullCards(db: Db): Promise<void> {
  return db.transaction(async (tx) => {
    const waiting = await tx
      .select({ award: awards, campaign: campaigns })
      .from(awards)
      .innerJoin(campaigns, eq(campaigns.id, awards.campaignId))
      .where(and(eq(campaigns.trigger, 'visit'), eq(awards.status, 'pending')))
      .for('no key update');
    for (const { award, campaign } of waiting) await deliver(tx, award, campaign);
  });
}

/** Takes a refunded payment's stamp off, and with it the prize of a card that is no longer full. */
export async function unstamp(
  tx: Tx,
  campaign: Campaign,
  memberId: string,
  paymentId: string,
): Promise<void> {
  await tx
    .delete(stamps)
    .where(and(eq(stamps.paymentId, paymentId), eq(stamps.campaignId, campaign.id)));
  const full = Math.floor(
    (await countStamps(tx, campaign.id, memberId)) / (campaign.everyNth ?? 1),
  );
  for (const award of await waitingCards(tx, campaign.id, memberId))
    if (numberOf(award) > full) await cancel(tx, award);
}
