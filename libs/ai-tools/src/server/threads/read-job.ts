import type { Queryable } from '@krapao/db';
import { and, eq, isNotNull } from 'drizzle-orm';
import * as z from 'zod/mini';
import { aiErrors } from '../../contract';
import { jobs, type Job } from '../schema';

export async function requireJob(db: Queryable, memberId: string, id: string): Promise<Job> {
  const own = and(eq(jobs.id, id), eq(jobs.memberId, memberId), isNotNull(jobs.threadId));
  const [job] = z.uuid().safeParse(id).success ? await db.select().from(jobs).where(own) : [];
  if (!job) throw aiErrors.refusal('result_not_found');
  return job;
}
