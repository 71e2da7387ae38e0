import { lockName, tryLockName, type Db, type Tx } from '@krapao/db';
import { type Member, requireMember } from '@krapao/member/server';
import { readSettings } from '@krapao/settings';
import { joinTexts } from '@krapao/texts';
import { addMs, DAY_MS, HOUR_MS } from '@krapao/thai';
import { and, desc, eq, gt, gte, inArray, sql, type SQL } from 'drizzle-orm';
import { alertAboutCase, openCase } from '../cases/rows';
import { cases, type Case } from '../cases/schema';
import { movements } from '../schema';
import { watchSettings } from '../settings';
import { t } from '../texts';
import { type Activity, MOST_MOVEMENTS, type Movement, WINDOW_MS } from './rule';
import { judgeBy, readRuleValues, RULES } from './rule-book';

/** A cooling-off lasts a day from the recovery that began it. */
export const recoveryOf = ({ coolingOffUntil }: Member): number | null =>
  coolingOffUntil && coolingOffUntil.getTime() - DAY_MS;

async function latestRuleCase(tx: Tx, memberId: string): Promise<Case | undefined> {
  const [latest] = await tx
    .select()
    .from(cases)
    .where(and(eq(cases.memberId, memberId), eq(cases.kind, 'rule')))
    .orderBy(desc(cases.id))
    .limit(1);
  return latest;
}

/** An upheld case holds on to its end. */
const holdsUntil = (found: Case | undefined, now: Date): Date | undefined =>
  found && (found.status === 'open' || found.status === 'upheld') && found.dueAt > now
    ? found.dueAt
    : undefined;

async function whoIsUnderReview(tx: Tx, memberIds: string[]): Promise<Set<string>> {
  if (memberIds.length === 0) return new Set();
  const isHolding = and(
    eq(cases.kind, 'rule'),
    inArray(cases.status, ['open', 'upheld']),
    gt(cases.dueAt, tx.now()),
  );
  const found = await tx
    .select({ id: cases.memberId })
    .from(cases)
    .where(and(inArray(cases.memberId, memberIds), isHolding));
  return new Set(found.map(({ id }) => id));
}

async function readActivity(
  tx: Tx,
  memberId: string,
  judgedUpTo: number,
  tinyBelow: number,
): Promise<Activity> {
  const now = tx.now().getTime();
  const since = new Date(Math.max(judgedUpTo, now - WINDOW_MS));
  async function read(
    side: SQL | undefined,
    other: 'memberId' | 'toMemberId',
  ): Promise<Movement[]> {
    const newest = await tx
      .select()
      .from(movements)
      .where(and(side, gt(movements.at, since)))
      .orderBy(desc(movements.at))
      .limit(MOST_MOVEMENTS);
    return newest.reverse().map((row) => ({ ...row, at: row.at.getTime(), otherId: row[other] }));
  }
  const counts = gte(movements.satang, tinyBelow);
  const recoveredAt = recoveryOf(await requireMember(tx, memberId));
  const received = await read(
    and(eq(movements.toMemberId, memberId), eq(movements.kind, 'transfer'), counts),
    'memberId',
  );
  const underReview = await whoIsUnderReview(
    tx,
    received.flatMap(({ otherId }) => otherId ?? []),
  );
  return {
    now,
    received,
    isUnderReview: (senderId) => underReview.has(senderId ?? ''),
    promoSales: await read(
      and(eq(movements.toMemberId, memberId), gt(movements.promoSatang, 0)),
      'memberId',
    ),
    sent: await read(and(eq(movements.memberId, memberId), counts), 'toMemberId'),
    recoveredAt: recoveredAt !== null && recoveredAt > judgedUpTo ? recoveredAt : null,
  };
}

/** Gives until when the member's withdrawals wait, and opens a case on a new hit. The caller has their lock. */
async function judge(tx: Tx, memberId: string, withdrawing = 0): Promise<Date | undefined> {
  const latest = await latestRuleCase(tx, memberId);
  const standing = holdsUntil(latest, tx.now());
  if (standing) return standing;

  const { tinyBelow, reviewHours } = await readSettings(tx, watchSettings);
  // What a case has already been about does not hit again, however it ended.
  const judgedUpTo = (latest?.closedAt ?? latest?.openedAt)?.getTime() ?? 0;
  const activity = await readActivity(tx, memberId, judgedUpTo, tinyBelow);
  const asked: Movement = {
    at: activity.now,
    kind: 'withdrawal',
    satang: withdrawing,
    promoSatang: 0,
    otherId: null,
    isNew: false,
  };
  const sent = withdrawing >= tinyBelow ? [...activity.sent, asked] : activity.sent;
  const hits = judgeBy(RULES, await readRuleValues(tx))({ ...activity, sent });
  if (hits.length === 0) return undefined;

  const opened = await openCase(tx, {
    kind: 'rule',
    memberId,
    cause: hits.map(({ rule }) => rule.name).join(),
    why: joinTexts(
      hits.map(({ rule, why }) => t('rules.hit', { rule: rule.title, why })),
      '\n',
    ),
    dueAt: addMs(tx.now(), reviewHours * HOUR_MS),
  });
  await alertAboutCase(tx, opened);
  return opened.dueAt;
}

const rulesLockOf = (memberId: string): string => `care rules ${memberId}`;
const MOST_SENDERS_JUDGED = 3;

/**
 * For a withdrawal. One that is only quoted counts too, or quotes would be a free way to find each
 * threshold. Money can be passed on and withdrawn before the job comes round, so its senders are
 * judged first. Their locks are not waited for, which could deadlock.
 */
export async function judgeWithdrawal(
  tx: Tx,
  memberId: string,
  satang: number,
): Promise<Date | undefined> {
  await lockName(tx, rulesLockOf(memberId));
  const isRecent = gt(movements.at, addMs(tx.now(), -WINDOW_MS));
  const senders = await tx
    .select({ id: movements.memberId })
    .from(movements)
    .where(
      and(
        eq(movements.toMemberId, memberId),
        isRecent,
        eq(movements.kind, 'transfer'),
        sql`not ${movements.isJudged}`,
      ),
    )
    .orderBy(desc(movements.satang))
    .limit(MOST_SENDERS_JUDGED);
  for (const { id } of senders) if (await tryLockName(tx, rulesLockOf(id))) await judge(tx, id);
  return judge(tx, memberId, satang);
}

const BATCH = 500;

/** Opens the cases of members who have not tried to withdraw yet. A withdrawal judges for itself. */
export async function judgeNewMovements(db: Db): Promise<void> {
  for (let isMore = true; isMore;) {
    const fresh = await db
      .select()
      .from(movements)
      .where(sql`not ${movements.isJudged}`)
      .orderBy(movements.id)
      .limit(BATCH);
    const memberIds = new Set(
      fresh.flatMap(({ memberId, toMemberId, kind, promoSatang }) =>
        (kind === 'transfer' || promoSatang > 0) && toMemberId
          ? [memberId, toMemberId]
          : [memberId],
      ),
    );
    for (const memberId of memberIds)
      await db.transaction(async (tx) => {
        await lockName(tx, rulesLockOf(memberId));
        await judge(tx, memberId);
      });
    await db
      .update(movements)
      .set({ isJudged: true })
      .where(
        inArray(
          movements.id,
          fresh.map(({ id }) => id),
        ),
      );
    isMore = fresh.length === BATCH;
  }
}
