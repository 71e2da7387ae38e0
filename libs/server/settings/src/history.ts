import type { Queryable, Tx } from '@krapao/db';
import { and, desc, eq, gt, lt, lte } from 'drizzle-orm';
import { changes } from './schema';
import type { AnyValue } from './setting';
import { SETTINGS_CHANGED } from './store';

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

type Row = typeof changes.$inferSelect;

const isSameMoment = (one: Row, other: Row): boolean =>
  one.key === other.key && +one.effectiveFrom === +other.effectiveFrom;

const changeOf = (row: typeof changes.$inferSelect): Change => ({
  id: row.id,
  key: row.key,
  value: row.content.value as AnyValue,
  from: row.effectiveFrom.toISOString(),
  by: row.changedBy,
  at: row.changedAt.toISOString(),
});

/** Those that have yet to take effect, soonest first. Of two for one moment, only the later one will. */
export async function scheduledChanges(db: Queryable): Promise<Change[]> {
  const rows = await db
    .select()
    .from(changes)
    .where(gt(changes.effectiveFrom, db.now()))
    .orderBy(changes.effectiveFrom, changes.id);
  return rows
    .filter((row) => !rows.some((other) => other.id > row.id && isSameMoment(other, row)))
    .map(changeOf);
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

/** Takes along any that it had replaced. Gives false if it has taken effect, or is gone. */
export async function dropScheduledChange(tx: Tx, id: number): Promise<boolean> {
  const [dropped] = await tx
    .delete(changes)
    .where(and(eq(changes.id, id), gt(changes.effectiveFrom, tx.now())))
    .returning();
  if (!dropped) return false;
  tx.signal(SETTINGS_CHANGED);
  const { key, effectiveFrom } = dropped;
  await tx
    .delete(changes)
    .where(and(eq(changes.key, key), eq(changes.effectiveFrom, effectiveFrom), lt(changes.id, id)));
  return true;
}
