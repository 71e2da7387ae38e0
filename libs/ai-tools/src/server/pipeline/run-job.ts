import type { Db } from '@krapao/db';
import { isAdult, requireMember } from '@krapao/member/server';
import { commonErrors, type Refusal } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import { alertStaff } from '@krapao/staff/server';
import { aiErrors } from '../../contract';
import { recordCost, requireDailyRoom } from '../costs/caps';
import type { Used } from '../costs/rates';
import type { Job } from '../schema';
import { aiSettings } from '../settings';
import { t } from '../texts';
import { inputsOf } from '../threads/files';
import { requireThread } from '../threads/open-thread';
import { deliverJob, type Delivery, failJob } from './end-job';
import { claimJob, keepLease } from './lease';
import { type Outcome, type Pipeline, requireTool, type Task } from './pipeline';
import { asStorageFull } from './validate';

async function produce(
  db: Db,
  { engines, library }: Pipeline,
  job: Job,
  run: Pick<Task, 'signal' | 'write' | 'spend'>,
): Promise<Omit<Delivery, 'text'> & Pick<Outcome, 'failures'>> {
  // Again, for a job that waited in the queue while others reached the cap.
  await requireDailyRoom(db);
  const member = await requireMember(db, job.memberId);
  const thread = await requireThread(db, member.id, job.threadId ?? '');
  let kept = 0;
  const { files = [], ...outcome } = await engines[job.engine].run({
    ...run,
    db,
    job,
    thread,
    tool: requireTool(job.tool),
    files: await inputsOf(db, job, thread),
    isAdult: isAdult(member, db.now()),
    keep: (purpose, source) =>
      library
        .save(db, { purpose, source, memberId: member.id, key: `${job.id}/${kept++}` })
        .catch(asStorageFull),
  });
  return { ...outcome, files };
}

function refusalOf(error: unknown): Refusal {
  if (commonErrors.is(error, 'storage_unavailable')) return aiErrors.refusal('storage_failed');
  return aiErrors.is(error, ...aiErrors.codes) ? error : aiErrors.refusal('provider_failed');
}

/** Calls, stores, then posts or voids. */
export async function runJob(db: Db, pipeline: Pipeline, jobId: string): Promise<void> {
  const timeoutMs = 1000 * (await readSetting(db, aiSettings.timeoutSeconds));
  const job = await claimJob(db, jobId);
  if (!job) return;

  let text = '';
  const work = new AbortController();
  const timer = setTimeout(
    () => work.abort(aiErrors.refusal('timed_out')),
    Math.min(timeoutMs, 2 ** 31 - 1),
  );
  const lease = keepLease(db, jobId, () => text, work);
  // PostgreSQL cannot store a NUL.
  const write = (more: string): void => void (text += more.replaceAll('\0', ''));
  const { signal } = work;
  const uses: Used[] = [];
  const spend = (used: Used): void => void uses.push(used);
  const causeOf = (error: unknown): Refusal => refusalOf(signal.aborted ? signal.reason : error);
  function isFault(error: unknown): boolean {
    const refusal = causeOf(error);
    const wasStopped = signal.aborted && refusal !== signal.reason;
    return refusal.status >= 500 && !wasStopped;
  }
  try {
    const { failures = [], ...made } = await produce(db, pipeline, job, { signal, write, spend });
    if (!text.trim() && made.files.length === 0) throw aiErrors.refusal('provider_failed');
    await db.transaction(async (tx) => {
      await deliverJob(tx, pipeline, jobId, { ...made, text });
      await recordCost(tx, job, uses);
      const fault = failures.find(isFault);
      if (fault) await alertStaff(tx, alertOf(job, 'partly', causeOf(fault), fault));
    });
  } catch (error) {
    const refusal = causeOf(error);
    await db.transaction(async (tx) => {
      await failJob(tx, pipeline, jobId, refusal);
      await recordCost(tx, job, uses);
      if (isFault(error)) await alertStaff(tx, alertOf(job, 'wholly', refusal, error));
    });
  } finally {
    clearTimeout(timer);
    work.abort();
    await lease;
  }
}

const FAILED = {
  wholly: t('failed.wholly'),
  partly: t('failed.partly'),
};

/** It gives no error's message, which may quote a member's prompt. */
function alertOf(
  job: Job,
  extent: keyof typeof FAILED,
  refusal: Refusal,
  error: unknown,
): Parameters<typeof alertStaff>[1] {
  const { name } = requireTool(job.tool);
  const cause = `${refusal.code}, ${refusal.details.status ?? (error as Error).name}`;
  return {
    kind: refusal.code === 'storage_failed' ? 'ai.storage' : 'ai.provider',
    subject: `ai-tool:${job.tool}`,
    roles: ['admin'],
    text: t('alerts.jobFailed', { name, failed: FAILED[extent], cause }),
  };
}
