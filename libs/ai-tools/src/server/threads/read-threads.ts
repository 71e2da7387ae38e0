import type { Queryable } from '@krapao/db';
import { beforeCursor, PHONE_PAGE, toPage } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { filesOf, isDocument, pictureOf } from '@krapao/media/server';
import type { Page, ParsedInput } from '@krapao/protocol';
import { and, desc, eq, getTableColumns, lt, sql } from 'drizzle-orm';
import type { getThread, ShownThread, ThreadRow } from '../../contract';
import { jobs, threads } from '../schema';
import { showFile } from './files';
import { requireThread } from './open-thread';

const SHOWN_JOBS = 100;

const bytes = sql`(select coalesce(sum(bytes), 0) from media.files_view where id = any(array(
  select file ->> 'id' from jsonb_array_elements(${threads.files}) file
  union all
  select jsonb_array_elements_text(made.result_ids) from ai_tools.jobs made where made.thread_id = ${threads.id}
)))`.mapWith(Number);

export async function readThreads(
  db: Queryable,
  keys: Keys,
  memberId: string,
  { tool, cursor }: { tool?: string; cursor?: string },
): Promise<Page<ThreadRow>> {
  const rows = await db
    .select({
      thread: threads,
      status: jobs.status,
      at: jobs.createdAt,
      made: jobs.resultIds,
      bytes,
    })
    .from(threads)
    .innerJoin(jobs, eq(jobs.seq, threads.lastSeq))
    .where(
      and(
        eq(threads.memberId, memberId),
        tool ? eq(threads.tool, tool) : undefined,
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
  const items = rows.map((row) => ({
    ...row.thread,
    status: row.status,
    bytes: row.bytes,
    thumbnail: thumbnailOf(idsOf(row)),
    updatedAt: row.at.toISOString(),
  }));
  return toPage(items, PHONE_PAGE, ({ lastSeq }) => lastSeq);
}

export async function readThread(
  db: Queryable,
  keys: Keys,
  memberId: string,
  { threadId, beforeJobId }: ParsedInput<typeof getThread>,
): Promise<ShownThread> {
  const thread = await requireThread(db, memberId, threadId);
  const wanted = and(
    eq(jobs.threadId, threadId),
    beforeJobId
      ? lt(
          jobs.seq,
          sql`(select seq from ai_tools.jobs later where later.id = ${beforeJobId} and later.thread_id = ${threadId})`,
        )
      : undefined,
  );
  const latest = await db
    .select({
      ...getTableColumns(jobs),
      number: sql`row_number() over (order by ${jobs.seq})`.mapWith(Number),
    })
    .from(jobs)
    .where(wanted)
    .orderBy(desc(jobs.seq))
    .limit(SHOWN_JOBS);
  const names = new Map(thread.files.map(({ id, name }) => [id, name]));
  const stored = await filesOf(db, [...names.keys(), ...latest.flatMap((job) => job.resultIds)]);
  const shown = stored.map((file) => showFile(keys, file, db.now(), names.get(file.id)));
  return {
    ...thread,
    hasEarlier: (latest.at(-1)?.number ?? 1) > 1,
    files: shown.filter(({ id }) => names.has(id)),
    jobs: latest.reverse().map((job) => ({
      ...job,
      results: job.resultIds.flatMap((id, index) =>
        shown
          .filter((file) => file.id === id)
          .map((file) => ({ ...file, name: job.captions[index] ?? '' })),
      ),
      priceHundredths: job.price,
      chargedHundredths: job.charged,
      createdAt: job.createdAt.toISOString(),
    })),
  };
}
