import { randomUUID } from 'node:crypto';
import { onlyRow, type Tx } from '@krapao/db';
import { enqueue } from '@krapao/jobs';
import { lockMember, requireActive } from '@krapao/member/server';
import { addMs, formatHundredths, MINUTE_MS } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { aiErrors, type Order } from '../../contract';
import { requireDailyRoom, requireFewFreeEndings } from '../costs/caps';
import { type Job, jobs, threads } from '../schema';
import { inputsOf } from '../threads/files';
import { findPlace, readsAloud } from '../threads/find-place';
import { titleOf } from '../threads/open-thread';
import { holdCredit, lockPurses } from './credit';
import { type Pipeline, queueOf, requireTool } from './pipeline';
import { quoteOrder } from './quote-order';
import { requireOptions, requirePrompt, requireStorage, requireTurn } from './validate';

const LONGEST_WAIT_MS = 30 * MINUTE_MS;

/** Validates, quotes, holds and queues. */
export async function placeOrder(
  tx: Tx,
  pipeline: Pipeline,
  memberId: string,
  order: Order,
): Promise<Job> {
  const ordered = requireTool(order.tool);
  const options = requireOptions(ordered, order.options);
  if (!readsAloud(order)) await requirePrompt(tx, ordered, order.prompt, options);

  const purses = await lockPurses(tx, pipeline.billing, memberId);
  requireActive(await lockMember(tx, memberId));
  await requireTurn(tx, memberId, ordered);
  await requireFewFreeEndings(tx, memberId);
  await requireDailyRoom(tx);
  const { resultBytes } = pipeline.engines[ordered.engine];
  if (resultBytes) await requireStorage(tx, memberId, resultBytes);

  const { thread, ...place } = await findPlace(tx, memberId, order);
  const asked = { prompt: place.prompt, options, files: await inputsOf(tx, place, thread) };
  const { tool, least, most: price } = await quoteOrder(tx, pipeline, memberId, ordered, asked);
  if (price !== order.priceHundredths)
    throw aiErrors.refusal('price_changed', { price: formatHundredths(price) });

  const jobId = randomUUID();
  const holds = await holdCredit(tx, purses, { jobId, memberId, tool: tool.name, amount: price });
  const job = onlyRow(
    await tx
      .insert(jobs)
      .values({
        ...place,
        id: jobId,
        memberId,
        threadId: thread.id,
        tool: tool.id,
        engine: tool.engine,
        status: 'waiting',
        options,
        price,
        leastPrice: tool.metered ? least : null,
        holds,
        createdAt: tx.now(),
        aliveUntil: addMs(tx.now(), LONGEST_WAIT_MS),
      })
      .returning(),
  );
  // An aside moves no thread up the list, unless it began it.
  const change = job.isAside
    ? { lastSeq: thread.lastSeq || job.seq }
    : { lastSeq: job.seq, headId: job.id, title: thread.title || titleOf(order) };
  await tx.update(threads).set(change).where(eq(threads.id, thread.id));
  await enqueue(tx, queueOf(tool.engine), { jobId });
  return job;
}
