import type { Db, Tx } from '@krapao/db';
import { isHeldAfterRestore } from '@krapao/http';
import { defineJob, enqueue, onJob, type Worker } from '@krapao/jobs';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { readBiller } from '../catalogue/billers';
import type { Context } from '../context';
import { type Order, orders } from '../schema';
import { applyInquiryAnswer, applySendAnswer, isUnplaced } from './apply-answer';
import { callbackUrlOf } from './callback-url';
import { lockOrder, markFailed, updateOrder } from './end-order';
import { referencesOf } from './words';

/**
 * Nobody says how long the supplier remembers a reference, so it is not sent again after this. That is
 * well before staff may end the order, so no send can be on its way when they do.
 */
export const SENDS_WITHIN_MS = 20 * MINUTE_MS;

/** While the member is likely to be watching. The sweep takes over after these. */
const ASK_AGAIN_SECONDS = [2, 4, 8, 15, 30];

const followJob = defineJob<{ id: string; round?: number }>('bills.follow-order');

export const startOrder = (tx: Tx, id: string): Promise<void> =>
  enqueue(tx, followJob, { id, round: 0 });

export const askAboutOrder = (tx: Tx, id: string): Promise<void> =>
  enqueue(tx, followJob, { id }, { unlessWaiting: true });

/** Counts a send before it leaves, so that after a crash we ask rather than assume. */
async function claimSend(tx: Tx, context: Context, id: string): Promise<Order | undefined> {
  const order = await lockOrder(tx, id);
  if (order?.status !== 'pending' || !isUnplaced(order)) return undefined;

  if (await isHeldAfterRestore(tx)) {
    // One that the backup has as unsent may have left since.
    if (order.sends === 0) await updateOrder(tx, order, { sends: 1, standing: 'unknown' });
    return undefined;
  }
  if (
    order.stuckAt === null &&
    tx.now() < addMs(order.createdAt, SENDS_WITHIN_MS) &&
    context.supplier.url
  )
    return updateOrder(tx, order, { sends: order.sends + 1, standing: 'unknown' });
  if (order.sends === 0) await markFailed(tx, context, order, 'unavailable');
  return undefined;
}

async function send(db: Db, context: Context, order: Order): Promise<void> {
  const answer = await context.supplier.send({
    reference: order.id,
    product: (await readBiller(db, order.billerId)).product,
    amountSatang: order.amountSatang,
    references: referencesOf(order),
    barcode: order.barcode,
    callbackUrl: callbackUrlOf(context, order.id),
  });
  await db.transaction((tx) => applySendAnswer(tx, context, order.id, answer));
}

async function findOrder(db: Db, id: string): Promise<Order | undefined> {
  const [order] = await db.select().from(orders).where(eq(orders.id, id));
  return order;
}

async function inquire(db: Db, context: Context, order: Order | undefined): Promise<void> {
  const supplierId = order?.supplierId ?? order?.claimedId;
  if (!order || !supplierId) return;
  const answer = await context.supplier.inquire(supplierId);
  await db.transaction((tx) =>
    applyInquiryAnswer(tx, context, { id: order.id, supplierId }, answer),
  );
}

/**
 * Takes an order one step on, and gives whether it is still pending. It is safe to repeat, and to run
 * beside itself. The supplier has no look-up by our reference, so sending it again is how we ask.
 */
export async function followOrder(db: Db, context: Context, id: string): Promise<boolean> {
  await inquire(db, context, await findOrder(db, id));
  const claimed = await db.transaction((tx) => claimSend(tx, context, id));
  if (claimed) {
    await send(db, context, claimed);
    await inquire(db, context, await findOrder(db, id));
  }
  return (await findOrder(db, id))?.status === 'pending';
}

export function orderFollower(context: Context): Worker {
  return onJob(
    followJob,
    async ({ id, round = Infinity }, { db }) => {
      const delaySeconds = ASK_AGAIN_SECONDS[round];
      if ((await followOrder(db, context, id)) && delaySeconds)
        await db.transaction((tx) =>
          enqueue(tx, followJob, { id, round: round + 1 }, { delaySeconds }),
        );
    },
    { concurrency: 4 },
  );
}
