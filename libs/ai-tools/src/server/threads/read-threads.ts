import type { Queryable } from '@krapao/db';
import { beforeCursor, PHONE_PAGE, toPage } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { filesOf, isDocument, pictureOf } from '@krapao/media/server';
import type { Page } from '@krapao/protocol';
import { and, desc, eq, sql } from 'drizzle-orm';
import type { ShownThread, ThreadRow } from '../../contract';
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
  threadId: string,
): Promise<ShownThread> {
  const thread = await requireThread(db, memberId, threadId);
  const latest = await db
    .select()
    .from(jobs)
    .where(eq(jobs.threadId, threadId))
    .orderBy(desc(jobs.seq))
    .limit(SHOWN_JOBS);
  const names = new Map(thread.files.map(({ id, name }) => [id, name]));
  const stored = await filesOf(db, [...names.keys(), ...latest.flatMap((job) => job.resultIds)]);
  const shown = stored.map((file) => showFile(keys, file, db.now(), names.get(file.id)));
  return {
    ...thread,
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
