import { type Db, onlyRow, type Queryable, type Tx } from '@krapao/db';
import { PermanentFailure } from '@krapao/jobs';
import type { LineApi } from '@krapao/messaging';
import { readSetting } from '@krapao/settings';
import { alertStaff } from '@krapao/staff/server';
import { bangkokMonth } from '@krapao/thai';
import type { QuotaView } from '../../contract/line-account';
import { quota } from '../schema';
import { quotaSettings } from '../settings';
import { t } from '../texts';

const TAKE = `
  with taken as (
    update inbox.quota set used = used + $1
    where most is not null and used + $1 <= most - ceil(most * $2::numeric / 10000) returning used
  )
  select exists (select from taken) or not exists (select from inbox.quota where most is not null) as "hasRoom"`;

/** Counts pushes against the month's quota, or gives false. `reserve` is the share to leave, in basis points. */
export async function takeQuota(db: Queryable, pushes: number, reserve?: number): Promise<boolean> {
  const left = reserve ?? (await readSetting(db, quotaSettings.reserve));
  return onlyRow(await db.query<{ hasRoom: boolean }>(TAKE, [pushes, left])).hasRoom;
}

export async function readQuota(db: Queryable): Promise<QuotaView> {
  const [{ most: limit = null, used = 0, checkedAt = null } = {}] = await db.select().from(quota);
  const reserve = Math.ceil(
    ((limit ?? 0) * (await readSetting(db, quotaSettings.reserve))) / 10_000,
  );
  const room = limit === null ? null : Math.max(0, limit - reserve - used);
  return { limit, used, reserve, room, checkedAt: checkedAt?.toISOString() ?? null };
}

async function alertIfShort(tx: Tx, alerted: string | null): Promise<void> {
  const { limit, used, reserve, room } = await readQuota(tx);
  if (limit === null) return;
  const isLow = used * 10_000 >= limit * (await readSetting(tx, quotaSettings.alertAt));
  const level = room === 0 ? 'spent' : isLow && 'low';
  const subject = `quota:${bangkokMonth(tx.now())}`;
  if (!level || alerted === `${subject} ${level}`) return;
  await tx.update(quota).set({ alerted: `${subject} ${level}` });
  await alertStaff(tx, {
    kind: `inbox.quota-${level}`,
    subject,
    roles: ['marketing'],
    text: t(`alerts.${level}`, { used, limit, reserve }),
  });
}

/** Takes LINE's own figures, which also count what was sent from its Official Account Manager. */
export async function refreshQuota(db: Db, line: LineApi): Promise<void> {
  if (!line.isOn) return;
  // Through an outage we go on by our own count.
  const told = await line.readQuota().catch((error: unknown) => {
    if (error instanceof PermanentFailure) throw error;
  });
  if (!told) return;
  const { limit: most, used } = told;
  await db.transaction(async (tx) => {
    const figures = { most, used, checkedAt: tx.now() };
    const { alerted } = onlyRow(
      await tx
        .insert(quota)
        .values(figures)
        .onConflictDoUpdate({ target: quota.isOnlyRow, set: figures })
        .returning(),
    );
    await alertIfShort(tx, alerted);
  });
}
