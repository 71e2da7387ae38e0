import { notLike } from 'drizzle-orm';
import type { Queryable } from '@krapao/db';
import { and, desc, eq, lte } from 'drizzle-orm';
import { accounts, auditLog } from '../schema';

export interface Deed {
  at: Date;
  action: string;
  /** Null for the command line. */
  staffName: string | null;
  details: Record<string, unknown>;
}

/** What staff did to a subject up to a time, newest first. Merely looking is left out. */
export function deedsAbout(
  db: Queryable,
  subject: string,
  until: Date,
  limit: number,
): Promise<Deed[]> {
  const { at, action, details } = auditLog;
  return db
    .select({ at, action, details, staffName: accounts.name })
    .from(auditLog)
    .leftJoin(accounts, eq(accounts.id, auditLog.staffId))
    .where(and(eq(auditLog.subject, subject), lte(at, until), notLike(action, '%.view')))
    .orderBy(desc(at), desc(auditLog.id))
    .limit(limit);
}
