import type { Queryable } from '@krapao/db';
import { beforeCursor, PHONE_PAGE, toPage } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { filesOf, isDocument, pictureOf } from '@krapao/media/server';
import type { Page, ParsedInput } from '@krapao/protocol';
import { and, desc, eq, inArray, sql } from 'drizzle-orm';
import type { listThreads, ThreadRow } from '../../contract';
import { jobs, threads } from '../schema';
import { matchIn, matchingTurn, patternsOf } from './search';

const bytes = sql`(select coalesce(sum(bytes), 0) from media.files_view where id = any(array(
  select file ->> 'id' from jsonb_array_elements(${threads.files}) file
  union all
  select jsonb_array_elements_text(made.result_ids) from ai_tools.jobs made where made.thread_id = ${threads.id}
)))`.mapWith(Number);

export async function readThreads(
  db: Queryable,
  keys: Keys,
  memberId: string,
  { tool, search = '', pinned, folder, cursor }: ParsedInput<typeof listThreads>,
): Promise<Page<ThreadRow>> {
  const patterns = patternsOf(search);
  const rows = await db
    .select({
      thread: threads,
      status: jobs.status,
      at: jobs.createdAt,
      made: jobs.resultIds,
      bytes,
      hitId: sql<string | null>`hit.id`,
    })
    .from(threads)
    .crossJoinLateral(
      patterns.length > 0 ? matchingTurn(patterns) : sql`(select null as id) as hit`,
    )
    .innerJoin(jobs, eq(jobs.seq, threads.lastSeq))
    .where(
      and(
        eq(threads.memberId, memberId),
        tool ? eq(threads.tool, tool) : undefined,
        pinned === undefined ? undefined : eq(threads.pinned, pinned),
        folder ? eq(threads.folder, folder) : undefined,
        beforeCursor(threads.lastSeq, cursor),
      ),
    )
    .orderBy(desc(threads.lastSeq))
    .limit(PHONE_PAGE + 1);
  const idsOf = ({ thread, made }: (typeof rows)[number]): string[] => [
    ...made,
    ...thread.files.map(({ id }) => id),
  ];
  const pictures = (await filesOf(db, rows.flatMap(idsOf))).filter((file) => !isDocument(file));
  function thumbnailOf(ids: string[]): string | null {
    const file = pictures.find(({ id }) => ids.includes(id));
    return file ? pictureOf(keys, file, db.now()).thumbnail : null;
  }
  const hitIds = rows.flatMap(({ hitId }) => hitId ?? []);
  const hits =
    hitIds.length > 0 ? await db.select().from(jobs).where(inArray(jobs.id, hitIds)) : [];
  const matches = new Map(hits.map((job) => [job.id, matchIn(job, patterns)]));

  const items = rows.map((row) => ({
    ...row.thread,
    status: row.status,
    bytes: row.bytes,
    match: matches.get(row.hitId ?? ''),
    thumbnail: thumbnailOf(idsOf(row)),
    updatedAt: row.at.toISOString(),
  }));
  return toPage(items, PHONE_PAGE, ({ lastSeq }) => lastSeq);
}
