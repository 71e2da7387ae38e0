import { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import type { Db } from '@krapao/db';
import type { RouteContext } from '@krapao/http';
import { and, eq, lte } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { isActive, streamPath, type Progress } from '../../contract';
import { jobs } from '../schema';
import { requireJob } from '../threads/read-job';

const POLL_MS = 150;
// Shorter than a proxy's idle limit. The app reconnects, which also checks its session again.
const LONGEST_MS = 45_000;

/** It reads only the database, so any replica can serve any job, from any point. */
async function* follow(
  db: Db,
  jobId: string,
  from: number,
  isOpen: () => boolean,
): AsyncGenerator<string> {
  let sent = from;
  let state = '';
  for (const until = Date.now() + LONGEST_MS; isOpen() && Date.now() < until;) {
    const [job] = await db
      .select({ status: jobs.status, text: jobs.text, engine: jobs.engine, seq: jobs.seq })
      .from(jobs)
      .where(eq(jobs.id, jobId));
    if (!job) return;
    const { status } = job;
    const ahead = and(
      eq(jobs.engine, job.engine),
      eq(jobs.status, 'waiting'),
      lte(jobs.seq, job.seq),
    );
    const place = status === 'waiting' ? await db.$count(jobs, ahead) : 0;
    const progress: Progress = { status, place, text: job.text.slice(sent) };
    if (progress.text || state !== status + place) yield `data: ${JSON.stringify(progress)}\n\n`;
    if (!isActive(status)) return;
    [sent, state] = [sent + progress.text.length, status + place];
    await setTimeout(POLL_MS * Math.min(1 + place, 10));
  }
}

export function serveStreams(app: FastifyInstance, { db, authenticate }: RouteContext): void {
  let closing = false;
  app.addHook('preClose', async () => void (closing = true));
  app.get<{ Params: { jobId: string }; Querystring: { from?: string } }>(
    streamPath(':jobId'),
    async ({ headers, params, query }, reply) => {
      const { memberId } = await authenticate(headers, 'member');
      const { id } = await requireJob(db, memberId, params.jobId);
      const from = Math.max(0, Number.parseInt(query.from ?? '') || 0);
      return reply
        .type('text/event-stream; charset=utf-8')
        .header('x-accel-buffering', 'no')
        .send(Readable.from(follow(db, id, from, () => !closing && !reply.raw.destroyed)));
    },
  );
}
