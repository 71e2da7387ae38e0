import type { Queryable } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import type { Picture } from '@krapao/media/contract';
import { filesOf, pictureOf } from '@krapao/media/server';
import { and, eq } from 'drizzle-orm';
import { readingIn, type ReceiptReading, receiptTool } from '../../contract/tools/receipt';
import { jobs, threads } from '../schema';

/** What was read from a member's own receipt, with its photos. It is a port of `wallet`. */
export async function findReceiptReading(
  db: Queryable,
  keys: Keys,
  memberId: string,
  jobId: string,
): Promise<(ReceiptReading & { photos: Picture[] }) | undefined> {
  const [found] = await db
    .select({ text: jobs.text, files: threads.files })
    .from(jobs)
    .innerJoin(threads, eq(threads.id, jobs.threadId))
    .where(
      and(
        eq(jobs.id, jobId),
        eq(jobs.memberId, memberId),
        eq(jobs.tool, receiptTool.id),
        eq(jobs.status, 'done'),
      ),
    );
  if (!found) return undefined;
  const photos = await filesOf(
    db,
    found.files.map(({ id }) => id),
  );
  return {
    ...readingIn(found.text),
    photos: photos.map((file) => pictureOf(keys, file, db.now())),
  };
}
