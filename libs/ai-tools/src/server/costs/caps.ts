import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { defineSetting, readSetting } from '@krapao/settings';
import { alertStaff } from '@krapao/staff/server';
import { bangkokDay, formatBaht, startOfBangkokDay } from '@krapao/thai';
import { and, eq, gt, gte, not, sql } from 'drizzle-orm';
import { aiErrors } from '../../contract';
import { ACTIVE } from '../pipeline/pipeline';
import { jobs, spending, type Job } from '../schema';
import { t } from '../texts';
import { costOfUse, type Used } from './rates';

export const costCaps = {
  dailySpending: defineSetting({
    key: 'ai.dailySpending',
    kind: 'hundredths',
    label: t('settings.dailySpending'),
    initial: 2_000_000,
    range: [1, 1_000_000_000],
  }),
  freeEndings: defineSetting({
    key: 'ai.freeEndings',
    kind: 'count',
    label: t('settings.freeEndings'),
    initial: 20,
    range: [1, 1000],
  }),
};

export async function requireDailyRoom(db: Queryable): Promise<void> {
  const [today] = await db
    .select()
    .from(spending)
    .where(eq(spending.day, bangkokDay(db.now())));
  if ((today?.satang ?? 0) >= (await readSetting(db, costCaps.dailySpending)))
    throw aiErrors.refusal('daily_spending_reached');
}

/** A provider's outage costs us nothing, and so pauses nobody. */
export async function requireFewFreeEndings(db: Queryable, memberId: string): Promise<void> {
  const max = await readSetting(db, costCaps.freeEndings);
  const endedFree = and(
    eq(jobs.memberId, memberId),
    gte(jobs.createdAt, startOfBangkokDay(db.now())),
    not(ACTIVE),
    eq(jobs.charged, 0),
    gt(jobs.costSatang, 0),
  );
  if ((await db.$count(jobs, endedFree)) >= max)
    throw aiErrors.refusal('too_many_free_endings', { max });
}

export async function recordCost(tx: Tx, job: Job, uses: readonly Used[]): Promise<void> {
  const satang = await costOfUse(tx, uses);
  if (satang === 0) return;
  await tx.update(jobs).set({ costSatang: satang }).where(eq(jobs.id, job.id));
  const day = bangkokDay(tx.now());
  const today = onlyRow(
    await tx
      .insert(spending)
      .values({ day, satang })
      .onConflictDoUpdate({
        target: spending.day,
        set: { satang: sql`${spending.satang} + ${satang}` },
      })
      .returning(),
  );

  const cap = await readSetting(tx, costCaps.dailySpending);
  if (today.satang < cap) return;
  await alertStaff(tx, {
    kind: 'ai.daily-spending',
    subject: `day:${day}`,
    roles: ['finance'],
    text: t('alerts.dailyCostReached', { amount: formatBaht(cap) }),
  });
}
