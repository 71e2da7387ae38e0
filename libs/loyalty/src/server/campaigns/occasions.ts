import { type Db, onlyRow, type Queryable, type Tx } from '@krapao/db';
import { defineJob, enqueue, onEvent, onJob, onSchedule, type Worker } from '@krapao/jobs';
import { type Member, memberJoined, memberVerified, requireMember } from '@krapao/member/server';
import { addMs, bangkokDay, DAY_MS } from '@krapao/thai';
import { and, eq, inArray, isNull } from 'drizzle-orm';
import { aimedAt, asOfTime, findAudience, inAudience } from '../audiences/audience-sql';
import { type Context, readPointsTerms } from '../context';
import { statementOn } from '../statement';
import { takeTurn } from '../take-turn';
import { awardsOfPerson, cancel, deliver, enter, lockCampaigns, prizeFor, promise } from './award';
import { isRunningAt } from './sale-sql';
import { awards, campaigns, type Campaign } from './schema';
import { statesOf } from './states';

const BATCH = 500;

/** Gives a campaign's gifts now, as after its launch. */
export const giftsJob = defineJob<{ campaignId: number }>('loyalty.give-gifts');

/** Points for joining wait until the member is verified, since a SIM card costs less than they are worth. */
async function rewardOnce(
  tx: Tx,
  context: Context,
  campaign: Campaign,
  member: Member,
  occasion: string,
): Promise<void> {
  if (!(await enter(tx, campaign, member.id, tx.now()))) return;
  const claim = { member, occasion, terms: await readPointsTerms(tx, context) };
  const prize = await prizeFor(tx, context.keys, campaign, claim);
  if (!prize) return;
  const award = await promise(tx, campaign.id, claim, prize);
  const waits = campaign.trigger === 'joining' && !campaign.couponId && member.tier !== 'verified';
  if (!waits) await deliver(tx, award, campaign);
}

async function onMilestone(
  tx: Tx,
  context: Context,
  trigger: 'joining' | 'verifying',
  memberId: string,
): Promise<void> {
  await takeTurn(tx, memberId);
  const member = await requireMember(tx, memberId);
  const running = await tx
    .select()
    .from(campaigns)
    .where(and(eq(campaigns.trigger, trigger), isRunningAt(tx.now())));
  const aimed = (await aimedAt(tx, context, { memberId, at: tx.now() }, running)).map(
    ({ id }) => id,
  );
  const isWaiting = and(
    eq(awards.memberId, memberId),
    eq(awards.status, 'pending'),
    isNull(awards.paymentId),
  );
  const waiting = member.tier === 'verified' ? await tx.select().from(awards).where(isWaiting) : [];

  for (const campaign of await lockCampaigns(tx, [
    ...aimed,
    ...waiting.flatMap(({ campaignId }) => campaignId ?? []),
  ])) {
    const award = waiting.find(({ campaignId }) => campaignId === campaign.id);
    if (!award) {
      await rewardOnce(tx, context, campaign, member, trigger);
      continue;
    }
    // Verification may have shown them to be someone who has had it before.
    const had = await awardsOfPerson(tx, context.keys, member, campaign.id);
    await (had.some(({ status }) => status === 'given')
      ? cancel(tx, award)
      : deliver(tx, award, campaign));
  }
}

/** As `02-28`. One who was born on 29 February has their birthday a day early in most years. */
export function birthdaysOn(time: Date): string[] {
  const today = bangkokDay(time).slice(5);
  const tomorrow = bangkokDay(addMs(time, DAY_MS)).slice(5);
  return today === '02-28' && tomorrow === '03-01' ? [today, '02-29'] : [today];
}

async function nextReceivers(
  db: Queryable,
  context: Context,
  campaign: Campaign,
  after: string,
): Promise<{ id: string }[]> {
  const statement = statementOn(db);
  const { bind } = statement;
  const isDue =
    campaign.trigger === 'birthday'
      ? `substr(m.birth_date, 6) = any(${bind(birthdaysOn(db.now()), 'text[]')})`
      : `not exists (select from loyalty.entrants where campaign_id = ${bind(campaign.id, 'bigint')} and member_id = m.id)`;
  const isIn = inAudience(
    statement,
    context,
    await findAudience(db, campaign.audienceId),
    asOfTime(statement, db.now()),
  );
  return statement.run(
    `select m.id from member.members_view m where m.id > ${bind(after, 'text')} and ${isDue} and ${isIn} order by m.id limit ${BATCH}`,
  );
}

/** Gives whether the campaign goes on. */
export async function giveGift(
  tx: Tx,
  context: Context,
  campaignId: number,
  memberId: string,
): Promise<boolean> {
  await takeTurn(tx, memberId);
  const campaign = onlyRow(await lockCampaigns(tx, [campaignId]));
  if ((await statesOf(tx, [campaign]))[0] !== 'running') return false;
  const occasion =
    campaign.trigger === 'birthday' ? `birthday:${bangkokDay(tx.now()).slice(0, 4)}` : 'gift';
  await rewardOnce(tx, context, campaign, await requireMember(tx, memberId), occasion);
  return true;
}

/** Safe to repeat, and to take up again after a crash. */
async function giveGifts(db: Db, context: Context, campaignId: number): Promise<void> {
  const campaign = onlyRow(await db.select().from(campaigns).where(eq(campaigns.id, campaignId)));
  for (let after = ''; ;) {
    const receivers = await nextReceivers(db, context, campaign, after);
    for (const { id } of receivers) {
      if (!(await db.transaction((tx) => giveGift(tx, context, campaignId, id)))) return;
      after = id;
    }
    if (receivers.length < BATCH) return;
  }
}

async function queueTodaysGifts(tx: Tx): Promise<void> {
  const isDue = and(inArray(campaigns.trigger, ['birthday', 'gift']), isRunningAt(tx.now()));
  for (const { id } of await tx.select().from(campaigns).where(isDue))
    await enqueue(tx, giftsJob, { campaignId: id });
}

export const occasionWorkers = (context: Context): Worker[] => [
  onEvent(memberJoined, 'loyalty.on-joining', (tx, { memberId }) =>
    onMilestone(tx, context, 'joining', memberId),
  ),
  onEvent(memberVerified, 'loyalty.on-verifying', (tx, { memberId }) =>
    onMilestone(tx, context, 'verifying', memberId),
  ),
  onSchedule('0 9 * * *', 'loyalty.queue-gifts', (db) => db.transaction(queueTodaysGifts)),
  onJob(giftsJob, ({ campaignId }, { db }) => giveGifts(db, context, campaignId), {
    concurrency: 1,
    timeoutSeconds: 6 * 3600,
  }),
];
