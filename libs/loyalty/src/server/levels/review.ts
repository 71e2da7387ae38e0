import type { Db, Queryable, Tx } from '@krapao/db';
import { notifyMember, requireMember } from '@krapao/member/server';
import { readSetting, type Setting } from '@krapao/settings';
import { dateText } from '@krapao/texts';
import { addMs, DAY_MS, formatBaht } from '@krapao/thai';
import { eq, lte } from 'drizzle-orm';
import type { Level } from '../../contract/levels';
import { type Context, spendSellers } from '../context';
import { notice } from '../notices';
import { loyaltySettings } from '../settings';
import { takeTurn } from '../take-turn';
import {
  findStanding,
  levelAt,
  levelEarnedBy,
  NET_SPEND,
  readLevels,
  readSpend,
  YEAR_MS,
} from './levels';
import { standings } from './schema';

const BATCH = 500;

const inDays = async (db: Queryable, days: Setting<number>): Promise<Date> =>
  addMs(db.now(), (await readSetting(db, days)) * DAY_MS);

/** Raises a member at once, and gives their new level. The caller holds their turn. */
export async function riseIfEarned(
  tx: Tx,
  context: Context,
  memberId: string,
  levels: Level[],
  held: number,
): Promise<Level | undefined> {
  if (held >= levels.length - 1) return undefined;
  const level = levelEarnedBy(levels, await readSpend(tx, context, memberId));
  if (level <= held || (await requireMember(tx, memberId)).status === 'deleted') return undefined;
  const standing = { level, reviewAt: await inDays(tx, loyaltySettings.reviewDays), warned: false };
  await tx
    .insert(standings)
    .values({ memberId, ...standing })
    .onConflictDoUpdate({ target: standings.memberId, set: standing });
  return levelAt(levels, level);
}

/** Or buying and returning would win a level for a year. */
export async function reviewEarlyIfShort(
  tx: Tx,
  context: Context,
  memberId: string,
): Promise<void> {
  const standing = await findStanding(tx, memberId);
  if (!standing || standing.warned) return;
  if (levelEarnedBy(await readLevels(tx), await readSpend(tx, context, memberId)) >= standing.level)
    return;
  await tx.update(standings).set({ reviewAt: tx.now() }).where(eq(standings.memberId, memberId));
}

/** One who is short is first told, and falls only if they are still short when the notice is over. */
async function review(tx: Tx, context: Context, memberId: string, levels: Level[]): Promise<void> {
  await takeTurn(tx, memberId);
  const standing = await findStanding(tx, memberId);
  if (!standing || standing.reviewAt > tx.now()) return;
  const theirs = eq(standings.memberId, memberId);
  const held = levelAt(levels, standing.level);
  const spend = await readSpend(tx, context, memberId);
  const level = levelEarnedBy(levels, spend);

  if (level < held.level && !standing.warned) {
    const reviewAt = await inDays(tx, loyaltySettings.noticeDays);
    await tx.update(standings).set({ reviewAt, warned: true }).where(theirs);
    const short = formatBaht(held.fromSatang - spend);
    return notifyMember(
      tx,
      memberId,
      notice('mayFall', { level: held.name, short, day: dateText(reviewAt) }),
    );
  }
  const reviewAt = await inDays(tx, loyaltySettings.reviewDays);
  if (level === 0) await tx.delete(standings).where(theirs);
  else await tx.update(standings).set({ level, reviewAt, warned: false }).where(theirs);
  if (level < held.level)
    await notifyMember(tx, memberId, notice('fell', { level: levelAt(levels, level).name }));
}

export async function reviewLevels(db: Db, context: Context): Promise<void> {
  const levels = await readLevels(db);
  const isDue = lte(standings.reviewAt, db.now());
  for (;;) {
    const due = await db
      .select()
      .from(standings)
      .where(isDue)
      .orderBy(standings.reviewAt)
      .limit(BATCH);
    for (const { memberId } of due)
      await db.transaction((tx) => review(tx, context, memberId, levels));
    if (due.length < BATCH) return;
  }
}

/** Gives their level to those who spent before there were levels. It does nothing once anyone has one. */
export async function placeEarlierSpenders(db: Db, context: Context): Promise<void> {
  if ((await db.select().from(standings).limit(1)).length > 0) return;
  const thresholds = (await readLevels(db)).slice(1).map(({ fromSatang }) => fromSatang);
  await db.query(
    `insert into loyalty.standings (member_id, level, review_at)
     select member_id, level, $4 from (
       select p.member_id, width_bucket(sum(${NET_SPEND})::bigint, $1::bigint[]) as level
       from payments.payments_view p join member.members_view m on m.id = p.member_id and m.status <> 'deleted'
       where p.seller = any($2) and p.settled_at > $3 group by 1) earned
     where level > 0 on conflict do nothing`,
    [
      thresholds,
      spendSellers(context),
      addMs(db.now(), -YEAR_MS),
      await inDays(db, loyaltySettings.reviewDays),
    ],
  );
}
