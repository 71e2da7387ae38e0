import { countAgainstLimit, handle, handleOnce, type Handler } from '@krapao/http';
import { and, eq, isNotNull } from 'drizzle-orm';
import {
  aiErrors,
  deleteThreads,
  editTranscript,
  getThread,
  isActive,
  listThreads,
  sendToLine,
  startJob,
  stopJob,
} from '../../contract';
import { stopOwnJob } from '../pipeline/end-job';
import type { Pipeline } from '../pipeline/pipeline';
import { placeOrder } from '../pipeline/place-order';
import { pushResult } from '../pipeline/push-result';
import { requireOffered } from '../pipeline/quote-order';
import { jobs } from '../schema';
import { requireJob } from '../threads/read-job';
import { readThread } from '../threads/read-thread';
import { readThreads } from '../threads/read-threads';
import { removeThreads } from '../threads/remove-threads';

// LINE charges the operator for each push.
const SENDS = { name: 'ai-sends', max: 30, windowSeconds: 3600 };

export function jobCalls(pipeline: Pipeline): Handler[] {
  const { platform } = pipeline;
  return [
    handleOnce(startJob, {
      prepare: ({ db, caller, input }) => requireOffered(db, pipeline, caller.memberId, input.tool),
      async commit(tx, { caller, input }) {
        const job = await placeOrder(tx, pipeline, caller.memberId, input);
        return { jobId: job.id, threadId: job.threadId ?? '' };
      },
    }),
    handle(stopJob, async ({ db, caller, input }) => {
      await db.transaction((tx) => stopOwnJob(tx, pipeline, caller.memberId, input.jobId));
      return {};
    }),
    handle(sendToLine, async ({ db, caller, input }) => {
      const job = await requireJob(db, caller.memberId, input.jobId);
      await countAgainstLimit(db, `member:${caller.memberId}`, SENDS);
      const sent =
        !isActive(job.status) && (await db.transaction((tx) => pushResult(tx, platform, job)));
      if (!sent) throw aiErrors.refusal('line_send_failed');
      return {};
    }),
    handle(editTranscript, async ({ db, caller, input }) => {
      const job = await requireJob(db, caller.memberId, input.jobId);
      if (job.engine !== 'transcript' || job.status !== 'done')
        throw aiErrors.refusal('result_not_found');
      await db
        .update(jobs)
        .set({ text: input.text })
        .where(and(eq(jobs.id, job.id), isNotNull(jobs.threadId)));
      return {};
    }),
    handle(listThreads, ({ db, caller, input }) =>
      readThreads(db, platform.keys, caller.memberId, input),
    ),
    handle(getThread, ({ db, caller, input }) =>
      readThread(db, platform.keys, caller.memberId, input),
    ),
    handle(deleteThreads, async ({ db, caller, input }) => {
      await db.transaction((tx) => removeThreads(tx, caller.memberId, input.threadIds));
      return {};
    }),
  ];
}
