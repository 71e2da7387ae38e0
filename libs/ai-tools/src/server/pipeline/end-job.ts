import { type Db, onlyRow, type Tx } from '@krapao/db';
import { attachFile, discardFiles, type StoredFile } from '@krapao/media/server';
import type { Refusal } from '@krapao/protocol';
import { and, eq, lte, type SQL } from 'drizzle-orm';
import { aiErrors, findPictureTool, priceOfUsage, type AnswerUsage } from '../../contract';
import { readPreferences } from '../preferences';
import { estimateUsage } from '../providers/chat';
import { type Job, jobs } from '../schema';
import { readRates } from '../settings';
import { rememberedUpTo } from '../threads/memory';
import { requireJob } from '../threads/read-job';
import { settleCredit } from './credit';
import { ACTIVE, type Outcome, type Pipeline, requireTool } from './pipeline';
import { pushResult } from './push-result';

type Ending = Pick<Job, 'status' | 'charged'> & Partial<Job>;

/** Whoever gets the row while the job is active ends it, so it is charged or released once. */
async function lockActive(tx: Tx, jobId: string, also?: SQL): Promise<Job | undefined> {
  const [job] = await tx
    .select()
    .from(jobs)
    .where(and(eq(jobs.id, jobId), ACTIVE, also))
    .for('no key update');
  return job;
}

async function end(tx: Tx, { billing }: Pipeline, job: Job, ending: Ending): Promise<Job> {
  await settleCredit(tx, billing, job.holds, {
    jobId: job.id,
    memberId: job.memberId ?? '',
    tool: requireTool(job.tool).name,
    amount: ending.charged,
  });
  // A dictated recording has served its purpose.
  if (job.isAside) await discardFiles(tx, job.files?.map(({ id }) => id) ?? []);
  return onlyRow(await tx.update(jobs).set(ending).where(eq(jobs.id, job.id)).returning());
}

/** By the rates of the moment that it was ordered, and never more than was held. */
async function priceFor(tx: Tx, job: Job, usage: AnswerUsage | undefined): Promise<number> {
  if (job.leastPrice === null) return job.price;
  const rates = await readRates(tx.at(job.createdAt), requireTool(job.tool));
  const used = usage ? priceOfUsage(rates, usage) : 0;
  return Math.min(job.price, Math.max(job.leastPrice, used));
}

export interface Delivery extends Omit<Outcome, 'files' | 'failures'> {
  text: string;
  files: StoredFile[];
}

export async function deliverJob(
  tx: Tx,
  pipeline: Pipeline,
  jobId: string,
  delivery: Delivery,
): Promise<void> {
  const job = await lockActive(tx, jobId);
  if (!job?.memberId) return;
  const { files, usage, share = { delivered: 1, ordered: 1 }, ...made } = delivery;
  for (const { id, purpose } of files) await attachFile(tx, { name: purpose }, job.memberId, id);
  const done = await end(tx, pipeline, job, {
    ...made,
    status: 'done',
    resultIds: files.map(({ id }) => id),
    charged: Math.floor(((await priceFor(tx, job, usage)) * share.delivered) / share.ordered),
  });
  if (!job.isAside && (await readPreferences(tx, job.memberId)).toLine)
    await pushResult(tx, pipeline.platform, done);
}

/** What had been written goes too: it was not paid for, and may be what the provider refused. */
export async function failJob(
  tx: Tx,
  pipeline: Pipeline,
  jobId: string,
  { code, details }: Refusal,
  onlyIf?: SQL,
): Promise<void> {
  const job = await lockActive(tx, jobId, onlyIf);
  if (job)
    await end(tx, pipeline, job, {
      status: 'failed',
      charged: 0,
      text: '',
      failure: { code, details },
    });
}

/** An answer that has begun is kept, and paid for as far as it got. Before that, stopping is free. */
export async function stopOwnJob(
  tx: Tx,
  pipeline: Pipeline,
  memberId: string,
  jobId: string,
): Promise<void> {
  await requireJob(tx, memberId, jobId);
  const job = await lockActive(tx, jobId);
  if (!job) return;
  // A picture is seen only once it is delivered, so cancelling gains nothing.
  if (
    job.status === 'running' &&
    !pipeline.engines[job.engine].streams &&
    !findPictureTool(job.tool)
  )
    throw aiErrors.refusal('already_started');
  if (!job.text) return void (await end(tx, pipeline, job, { status: 'cancelled', charged: 0 }));

  // The provider reports its count only at an answer's end.
  const read = (await rememberedUpTo(tx, job.parentId)).map(({ prompt, text }) => prompt + text);
  const usage = estimateUsage([{ text: read.join('') + job.prompt }], job.text);
  await end(tx, pipeline, job, { status: 'stopped', charged: await priceFor(tx, job, usage) });
}

/** A job whose worker died is released and not run again, since the provider may have billed it. */
export async function releaseLostJobs(db: Db, pipeline: Pipeline): Promise<void> {
  const lost = lte(jobs.aliveUntil, db.now());
  for (const { id } of await db.select({ id: jobs.id }).from(jobs).where(and(ACTIVE, lost))) {
    await db.transaction((tx) => failJob(tx, pipeline, id, aiErrors.refusal('timed_out'), lost));
  }
}
