import { randomUUID } from 'node:crypto';
import { onlyRow, type Queryable, type Tx } from '@krapao/db';
import { enqueue } from '@krapao/jobs';
import { filesOf } from '@krapao/media/server';
import { isAdult, lockMember, requireActive, requireMember } from '@krapao/member/server';
import { addMs, formatHundredths, MINUTE_MS } from '@krapao/thai';
import { eq } from 'drizzle-orm';
import { aiErrors, mostPrice, type Order } from '../../contract';
import { requireDailyRoom, requireFewFreeEndings } from '../costs/caps';
import { jobs, threads, type Job } from '../schema';
import { isOn, readRates } from '../settings';
import { continueThread, openThread } from '../threads/open-thread';
import { holdCredit, lockPurses } from './credit';
import { queueOf, requireTool, type Pipeline } from './pipeline';
import {
  requireComplete,
  requireInputs,
  requireOptions,
  requirePrompt,
  requireStorage,
  requireTurn,
} from './validate';

const LONGEST_WAIT_MS = 30 * MINUTE_MS;

export async function requireOffered(
  db: Queryable,
  { engines }: Pipeline,
  memberId: string,
  toolId: string,
): Promise<void> {
  const tool = requireTool(toolId);
  const adult = isAdult(await requireMember(db, memberId), db.now());
  const barred = (await isOn(db, tool)) ? engines[tool.engine].barred(tool, adult) : 'unavailable';
  if (barred) throw aiErrors.refusal(barred);
}

/** Validates, quotes, holds and queues. */
export async function placeOrder(
  tx: Tx,
  { billing, engines }: Pipeline,
  memberId: string,
  order: Order,
): Promise<Job> {
  const tool = requireTool(order.tool);
  const { prompt } = order;
  const options = requireOptions(tool, order.options);
  await requirePrompt(tx, tool, prompt, options);

  const purses = await lockPurses(tx, billing, memberId);
  requireActive(await lockMember(tx, memberId));
  await requireTurn(tx, memberId, tool);
  await requireFewFreeEndings(tx, memberId);
  await requireDailyRoom(tx);
  const { resultBytes } = engines[tool.engine];
  if (resultBytes) await requireStorage(tx, memberId, resultBytes);

  const thread = order.threadId
    ? await continueThread(tx, memberId, tool, order.threadId)
    : await openThread(tx, memberId, order);
  const files = await filesOf(
    tx,
    thread.files.map(({ id }) => id),
  );
  requireInputs(tool, files, options);
  requireComplete(tool, { prompt, options, purposes: files.map(({ purpose }) => purpose) });

  const rates = await readRates(tx, tool);
  const price = mostPrice(tool, rates, { prompt, files, options });
  const leastPrice = tool.metered ? tool.price(rates, { prompt, files, options }) : null;
  if (price !== order.priceHundredths)
    throw aiErrors.refusal('price_changed', { price: formatHundredths(price) });

  const jobId = randomUUID();
  const holds = await holdCredit(tx, purses, { jobId, memberId, tool: tool.name, amount: price });
  const job = onlyRow(
    await tx
      .insert(jobs)
      .values({
        id: jobId,
        memberId,
        threadId: thread.id,
        tool: tool.id,
        engine: tool.engine,
        status: 'waiting',
        prompt,
        options,
        price,
        leastPrice,
        holds,
        createdAt: tx.now(),
        aliveUntil: addMs(tx.now(), LONGEST_WAIT_MS),
      })
      .returning(),
  );
  await tx.update(threads).set({ lastSeq: job.seq }).where(eq(threads.id, thread.id));
  await enqueue(tx, queueOf(tool.engine), { jobId });
  return job;
}
