import { randomUUID } from 'node:crypto';
import type { Db } from '@krapao/db';

const PARAGRAPH = 'เก็บเดือนละ **5,000 บาท** โดยโอนเข้าบัญชีออมทันทีที่เงินเดือนออก then review it monthly. ';
const TABLE =
  '\n\n| เมนู | เวลา |\n|-|-|\n| ไข่เจียว | 10 นาที |\n\n```js\nconst total = 6 * 5000;\n```';

/** SQL for the id of a turn of the thread `id`, with the version and variant of a random UUID. */
const idOf = (turn: string): string =>
  `overlay(overlay(md5(id || ' ' || ${turn}) placing '4' from 13) placing '8' from 17)::uuid`;

/**
 * Adds a member's threads, whose answers have one to eight sentences, and every fifth a table and
 * code. It gives the first thread's id.
 */
export async function addThreads(
  db: Db,
  memberId: string,
  { threads, turns }: { threads: number; turns: number },
): Promise<string> {
  const ids = Array.from({ length: threads }, () => randomUUID());
  const list = `{${ids.join()}}`;
  await db.query(
    `insert into ai_tools.threads (id, member_id, tool, title, files, head_id)
     select id, $2, 'chat', 'A long talk', '[]', ${idOf('$3::int')} from unnest($1::uuid[]) id`,
    [list, memberId, turns],
  );
  // Turn by turn, so that a thread's rows lie among the others' as they would in use.
  await db.query(
    `insert into ai_tools.jobs (id, member_id, thread_id, parent_id, number, tool, engine, status,
       prompt, options, text, files, price, holds, alive_until, created_at)
     select ${idOf('n')}, $2, id, case when n > 1 then ${idOf('n - 1')} end, n,
       'chat', 'answer', 'done', 'Question ' || n || '.', '{}',
       repeat($4, 1 + ($3::int - n) % 8) || case when n % 5 = 0 then $5 else '' end,
       '[]', 0, '[]', now(), now() - interval '2 days'
     from generate_series(1, $3::int) n, unnest($1::uuid[]) id order by n`,
    [list, memberId, turns, PARAGRAPH, TABLE],
  );
  await db.query(
    `update ai_tools.threads thread set last_seq = job.seq from ai_tools.jobs job
     where job.id = thread.head_id and thread.last_seq = 0`,
  );
  return ids[0] ?? '';
}
