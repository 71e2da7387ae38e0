import { setTimeout } from 'node:timers/promises';
import type { Db } from '@krapao/db';
import { addMs, MINUTE_MS } from '@krapao/thai';
import { and, eq } from 'drizzle-orm';
import { jobs, type Job } from '../schema';

const LEASE_MS = MINUTE_MS;
const FLUSH_MS = 120;
const RENEW_MS = 2000;

/** Only one worker ever gets a job, however often the queue hands it out. */
export async function claimJob(db: Db, jobId: string): Promise<Job | undefined> {
  const [job] = await db
    .update(jobs)
    .set({ status: 'running', aliveUntil: addMs(db.now(), LEASE_MS) })
    .where(and(eq(jobs.id, jobId), eq(jobs.status, 'waiting')))
    .returning();
  return job;
}

/** Saves the text as it grows, for any replica to stream, until `work` ends or the job does. */
export async function keepLease(
  db: Db,
  jobId: string,
  textSoFar: () => string,
  work: AbortController,
): Promise<void> {
  let saved = { text: '', at: Date.now() };
  while (await setTimeout(FLUSH_MS, true, { signal: work.signal }).catch(() => false)) {
    const text = textSoFar();
    if (text === saved.text && Date.now() - saved.at < RENEW_MS) continue;
    saved = { text, at: Date.now() };
    const held = await db
      .update(jobs)
      .set({ text, aliveUntil: addMs(db.now(), LEASE_MS) })
      .where(and(eq(jobs.id, jobId), eq(jobs.status, 'running')))
      .returning({ id: jobs.id })
      // One missed beat does not lose the lease, and the next saves the whole text.
      .catch(() => undefined);
    if (held?.length === 0) work.abort();
  }
}
