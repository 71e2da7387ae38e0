import type { Queryable, Tx } from '@krapao/db';
import { and, desc, eq, gt, lte } from 'drizzle-orm';
import { changes } from './schema';
import type { AnyValue } from './setting';

const HISTORY_LENGTH = 200;

/** The times are in ISO form. */
interface Change {
  id: number;
  key: string;
  value: AnyValue;
  from: string;
  by: string;
  at: string;
}

const changeOf = (row: typeof changes.$inferSelect): Change => ({
  id: row.id,
  key: row.key,
  value: row.content.value as AnyValue,
  from: row.effectiveFrom.toISOString(),
  by: row.changedBy,
  at: row.changedAt.toISOString(),
});

/** Those that have yet to take effect, soonest first. */
export async function scheduledChanges(db: Queryable): Promise<Change[]> {
  const rows = await db
    .select()
    .from(changes)
    .where(gt(changes.effectiveFrom, db.now()))
    .orderBy(changes.effectiveFrom, changes.id);
  return rows.map(changeOf);
}

/** Newest first. */
export async function pastChanges(db: Queryable, key: string): Promise<Change[]> {
  const rows = await db
    .select()
    .from(changes)
    .where(and(eq(changes.key, key), lte(changes.effectiveFrom, db.now())))
    .orderBy(desc(changes.effectiveFrom), desc(changes.id))
    .limit(HISTORY_LENGTH);
  return rows.map(changeOf);
}

/** Gives false if it has taken effect, or is gone. */
export async function dropScheduledChange(tx: Tx, id: number): Promise<boolean> {
  const dropped = await tx
    .delete(changes)
    .where(and(eq(changes.id, id), gt(changes.effectiveFrom, tx.now())))
    .returning({ id: changes.id });
  return dropped.length > 0;
}
