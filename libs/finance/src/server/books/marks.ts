import { lockName, shareName, type Queryable, type Tx } from '@krapao/db';
import { desc, eq } from 'drizzle-orm';
import { closings, marks } from '../schema';

type Reader = typeof marks.$inferSelect.reader;

async function readMark(tx: Tx, reader: Reader, lock: typeof lockName): Promise<number> {
  await lock(tx, `finance ${reader}`);
  const [mark] = await tx.select().from(marks).where(eq(marks.reader, reader));
  return mark?.throughEntryId ?? 0;
}

/** The last entry that a reader has taken in, which only this transaction may now move. `tax` goes first. */
export const lockMark = (tx: Tx, reader: Reader): Promise<number> => readMark(tx, reader, lockName);

/** The same, which stands still while this transaction reads what goes with it. */
export const holdMark = (tx: Tx, reader: Reader): Promise<number> =>
  readMark(tx, reader, shareName);

export async function moveMark(tx: Tx, reader: Reader, throughEntryId: number): Promise<void> {
  await tx
    .insert(marks)
    .values({ reader, throughEntryId })
    .onConflictDoUpdate({ target: marks.reader, set: { throughEntryId } });
}

/** The first day that no closing has fixed. */
export async function firstOpenDay(db: Queryable): Promise<string> {
  const [last] = await db.select().from(closings).orderBy(desc(closings.month)).limit(1);
  return last?.openFrom ?? '1970-01-01';
}
