import type { Queryable } from '@krapao/db';
import { and, eq } from 'drizzle-orm';
import { cases } from './schema';

/** The member has sent everything, and waits for an officer. The port of `wallet`. */
export async function isUnderReview(db: Queryable, memberId: string): Promise<boolean> {
  return (
    (await db.$count(cases, and(eq(cases.memberId, memberId), eq(cases.status, 'pending')))) > 0
  );
}
