import type { Db, Tx } from '@krapao/db';
import { defineJob, enqueue } from '@krapao/jobs';
import { membersView } from '@krapao/member/server';
import { QuotaSpent } from '@krapao/messaging';
import { LANGUAGES } from '@krapao/protocol';
import { alertStaff } from '@krapao/staff/server';
import { addMs, HOUR_MS } from '@krapao/thai';
import { and, eq, gt, inArray, lte, sql } from 'drizzle-orm';
import type { Context } from '../context';
import { takeQuota } from '../quota/quota';
import { type Batch, batches, type Broadcast, broadcasts } from '../schema';
import { t } from '../texts';
import { broadcastMessage } from './message';
import { isQuiet } from './quiet-hours';
import { reachableAmong } from './reach';
import { isUnderWay, lockBroadcast, updateBroadcast } from './rows';

/** The most that one multicast takes. */
const MEMBERS_A_STEP = 500;
/** LINE forgets a retry key after 24 hours, and would then deliver a repeat. */
const RETRY_FOR_MS = 23 * HOUR_MS;

const RECORD_SENT = `
  insert into inbox.recipients (broadcast_id, member_id, sent_at)
  select $1, id, $3 from member.members_view where id = any($2::text[]) and status <> 'deleted'`;

export const sendJob = defineJob<{ id: number }>('inbox.send-message');

export const queueSending = (tx: Tx, id: number): Promise<void> =>
  enqueue(tx, sendJob, { id }, { unlessWaiting: true });

async function stopForQuota(tx: Tx, { id, title, sent }: Broadcast): Promise<void> {
  await updateBroadcast(tx, id, { state: 'out_of_quota' });
  const text = t('alerts.messageStopped', { title, sent });
  await alertStaff(tx, {
    kind: 'inbox.message-stopped',
    subject: `message:${id}`,
    roles: ['marketing'],
    text,
  });
}

/** Moves past the next members, and stores their batches in the same transaction: nobody is in two. */
async function planStep(
  tx: Tx,
  context: Context,
  broadcast: Broadcast,
): Promise<Batch[] | undefined> {
  const { id, audienceId, reachedId } = broadcast;
  const next = await tx
    .select({ id: membersView.id })
    .from(membersView)
    .where(gt(membersView.id, reachedId))
    .orderBy(membersView.id)
    .limit(MEMBERS_A_STEP);
  const last = next.at(-1);
  if (!last) return void (await updateBroadcast(tx, id, { state: 'sent' }));
  const reachable = await reachableAmong(
    tx,
    context,
    audienceId,
    next.map((member) => member.id),
  );
  if (!(await takeQuota(tx, reachable.length))) return void (await stopForQuota(tx, broadcast));

  await updateBroadcast(tx, id, { state: 'sending', reachedId: last.id });
  const planned = LANGUAGES.map((language) => ({
    broadcastId: id,
    language,
    audience: reachable.flatMap((member) => (member.language === language ? member.id : [])),
    madeAt: tx.now(),
  })).filter(({ audience }) => audience.length > 0);
  return planned.length > 0 ? tx.insert(batches).values(planned).returning() : [];
}

/** After a crash it goes again under the same key, which LINE delivers once. Consent is asked each time. */
async function sendBatch(
  db: Db,
  context: Context,
  broadcast: Broadcast,
  batch: Batch,
): Promise<void> {
  const isStale = batch.madeAt < addMs(db.now(), -RETRY_FOR_MS);
  const to = isStale ? [] : await reachableAmong(db, context, null, batch.audience);
  if (to.length > 0) {
    const message = broadcastMessage(context, broadcast, batch.language);
    await context.line.multicast(
      to.map(({ lineUserId }) => lineUserId),
      [message],
      batch.retryKey,
    );
  }
  await db.transaction(async (tx) => {
    const done = await tx.delete(batches).where(eq(batches.retryKey, batch.retryKey)).returning();
    if (done.length === 0) return;
    await tx.query(RECORD_SENT, [broadcast.id, to.map(({ id }) => id), tx.now()]);
    await tx
      .update(broadcasts)
      .set({ sent: sql`sent + ${to.length}` })
      .where(eq(broadcasts.id, broadcast.id));
  });
}

/** One short step, on a queue of its own, so that receipts never wait behind a large audience. */
export async function sendStep(db: Db, context: Context, id: number): Promise<void> {
  const step = await db.transaction(async (tx) => {
    const broadcast = await lockBroadcast(tx, id);
    const isDue =
      isUnderWay(broadcast) && broadcast.sendAt !== null && broadcast.sendAt <= tx.now();
    if (!isDue || (await isQuiet(tx, tx.now()))) return undefined;
    const unsent = await tx.select().from(batches).where(eq(batches.broadcastId, id));
    const due = unsent.length > 0 ? unsent : await planStep(tx, context, broadcast);
    return due && { broadcast, due };
  });
  if (!step) return;
  try {
    for (const batch of step.due) await sendBatch(db, context, step.broadcast, batch);
  } catch (error) {
    if (!(error instanceof QuotaSpent)) throw error;
    return db.transaction(async (tx) => stopForQuota(tx, await lockBroadcast(tx, id)));
  }
  await db.transaction((tx) => queueSending(tx, id));
}

/** Starts what has come due, and takes up what a crash or the quiet hours cut short. */
export async function resumeBroadcasts(tx: Tx): Promise<void> {
  const due = await tx
    .select({ id: broadcasts.id })
    .from(broadcasts)
    .where(
      and(inArray(broadcasts.state, ['scheduled', 'sending']), lte(broadcasts.sendAt, tx.now())),
    );
  for (const { id } of due) await queueSending(tx, id);
}
