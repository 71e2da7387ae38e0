import type { Db, Tx } from '@krapao/db';
import { Line } from '@krapao/load';
import { addMs, DAY_MS } from '@krapao/thai';
import { eq, lt, or } from 'drizzle-orm';
import type { BookLine, CheckEach } from '../ports';
import { checkedLines } from './schema';

const AT_ONCE = 8;

/** `run` is the job's id, so a retry goes on where the last attempt stopped, and a new run does not. */
export function checkEachOf(db: Db, run: string): CheckEach {
  return async (items, check) => {
    const saved = await db.select().from(checkedLines).where(eq(checkedLines.run, run));
    const known = new Map(saved.map(({ reference, line }) => [reference, line]));
    const asking = new Line({ atOnce: AT_ONCE });

    async function checkAndSave(item: (typeof items)[number]): Promise<BookLine> {
      const line = await check(item);
      if (line.theirsSatang === null) return line;
      const row = { run, reference: item.reference, line, checkedAt: db.now() };
      await db.insert(checkedLines).values(row).onConflictDoNothing();
      return line;
    }

    const lines = items.map(
      async (item) => known.get(item.reference) ?? asking.run(() => checkAndSave(item)),
    );
    // One failure must not leave the others running behind the retry.
    await Promise.allSettled(lines);
    return Promise.all(lines);
  };
}

/** Also those of runs that failed for good. */
export async function forgetChecks(tx: Tx, run: string): Promise<void> {
  const isOld = lt(checkedLines.checkedAt, addMs(tx.now(), -7 * DAY_MS));
  await tx.delete(checkedLines).where(or(eq(checkedLines.run, run), isOld));
}
