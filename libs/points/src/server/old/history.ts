import { onlyRow, type Tx } from '@krapao/db';
import type { oldHistory } from '../schema';

type HistoryRow = Omit<typeof oldHistory.$inferSelect, 'id'>;

const NEW_ROWS = `
  from jsonb_to_recordset($1::jsonb)
    as r ("memberId" text, at timestamptz, type text, amount bigint, note text, repeat int)
 where not exists (select from points.old_history h
   where (h.member_id, h.at, h.type, h.amount, h.note, h.repeat)
       = (r."memberId", r.at, r.type, r.amount, r.note, r.repeat) offset 0)`;

export async function countNewHistory(tx: Tx, rows: HistoryRow[]): Promise<number> {
  const counted = await tx.query<{ count: number }>(`select count(*) ${NEW_ROWS}`, [
    JSON.stringify(rows),
  ]);
  return onlyRow(counted).count;
}

export async function addHistory(tx: Tx, rows: HistoryRow[]): Promise<void> {
  await tx.query(
    `insert into points.old_history (member_id, at, type, amount, note, repeat) select * ${NEW_ROWS}`,
    [JSON.stringify(rows)],
  );
}
