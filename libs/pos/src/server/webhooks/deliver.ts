import type { Db, Tx } from '@krapao/db';
import { enqueue, onJob, onSchedule, type Worker } from '@krapao/jobs';
import { addMs, DAY_MS, MINUTE_MS } from '@krapao/thai';
import { and, eq, lt, lte, sql } from 'drizzle-orm';
import { Webhook } from 'standardwebhooks';
import { expireCharges } from '../merchant/charges';
import type { PosContext } from '../ports';
import { requireStore } from '../stores/rows';
import { reachesLoopback } from './address';
import { deliverJob, SECRET_PURPOSE } from './events';
import { events } from './schema';
import { resolveByDns, sendWebhook } from './send';

/** The waits after each failure: ten attempts in a little over three days. */
const BACKOFF_SECONDS = [5, 300, 1800, 7200, 18_000, 36_000, 50_400, 72_000, 86_400];
/** Longer than an attempt can take. One whose worker died is made again after this. */
const LEASE_MS = MINUTE_MS;
const KEPT_MS = 30 * DAY_MS;

async function attempt(
  db: Db,
  context: PosContext,
  { id, storeId, body }: typeof events.$inferSelect,
): Promise<string | undefined> {
  const { webhookUrl, sealedWebhookSecret } = await requireStore(db, { storeId });
  if (!webhookUrl || !sealedWebhookSecret) return undefined;
  const now = db.now();
  const signer = new Webhook(context.keys.decrypt(SECRET_PURPOSE, sealedWebhookSecret));
  const headers = {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(Number(now) / 1000)),
    'webhook-signature': signer.sign(id, now, body),
  };
  const message = { url: new URL(webhookUrl), headers, body };
  return sendWebhook(message, context.resolve ?? resolveByDns, reachesLoopback(context.env));
}

async function deliver(db: Db, context: PosContext, id: string): Promise<void> {
  const [event] = await db
    .update(events)
    .set({ nextAttemptAt: addMs(db.now(), LEASE_MS), attempts: sql`attempts + 1` })
    // A second's grace, since another replica's clock may have set the time.
    .where(and(eq(events.id, id), lte(events.nextAttemptAt, addMs(db.now(), 1000))))
    .returning();
  if (!event) return;

  const lastAnswer = await attempt(db, context, event);
  const delivered = /^2\d\d$/.test(lastAnswer ?? '');
  const waitSeconds = delivered || !lastAnswer ? undefined : BACKOFF_SECONDS[event.attempts - 1];
  const nextAttemptAt = waitSeconds ? addMs(db.now(), waitSeconds * 1000) : null;
  await db.transaction(async (tx) => {
    await tx.update(events).set({ delivered, lastAnswer, nextAttemptAt }).where(eq(events.id, id));
    // The later ones are left to the schedule.
    if (waitSeconds && waitSeconds < 60)
      await enqueue(tx, deliverJob, { id }, { delaySeconds: waitSeconds });
  });
}

async function queueDue(tx: Tx): Promise<void> {
  const due = await tx
    .select({ id: events.id })
    .from(events)
    .where(lte(events.nextAttemptAt, tx.now()))
    .orderBy(events.nextAttemptAt)
    .limit(1000);
  for (const { id } of due) await enqueue(tx, deliverJob, { id }, { unlessWaiting: true });
}

export const webhookWorkers = (context: PosContext): Worker[] => [
  onJob(deliverJob, ({ id }, { db }) => deliver(db, context, id), { concurrency: 8 }),
  onSchedule('* * * * *', 'pos.due-webhooks', async (db) => {
    await expireCharges(db);
    await db.transaction(queueDue);
    await db.delete(events).where(lt(events.createdAt, addMs(db.now(), -KEPT_MS)));
  }),
];
