import { readTable } from '@krapao/csv/read';
import { onlyRow, type Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import { bangkokDay, startOfBangkokDay } from '@krapao/thai';
import { INCREASE_TYPES } from '../../contract';
import { causes } from './causes';
import { HISTORY_COLUMNS } from './columns';
import { batchesOf, MAX_POINTS, type ImportPlan } from './import-plan';

const IMPORTED = `select mobile, id from member.members m
  where mobile = any($1) and status <> 'deleted'
    and exists (select from points.old_members where member_id = m.id)`;

const NEW_ROWS = `
  from jsonb_to_recordset($1::jsonb)
    as r (member_id text, at timestamptz, type text, amount bigint, note text, repeat int)
 where not exists (select from points.old_history h
   where (h.member_id, h.at, h.type, h.amount, h.note, h.repeat)
       = (r.member_id, r.at, r.type, r.amount, r.note, r.repeat) offset 0)`;

/** History only tells: the balance comes from the members' file. */
export async function checkHistory(tx: Tx, _keys: Keys, bytes: Uint8Array): Promise<ImportPlan> {
  const { rows, problems } = await readTable(bytes, HISTORY_COLUMNS);
  const today = bangkokDay(tx.now());
  const seen = new Map<string, number>();
  const batches: string[] = [];
  let added = 0;
  let total = 0;

  for (const batch of batchesOf(rows)) {
    const found = await tx.query<{ mobile: string; id: string }>(IMPORTED, [
      batch.map(({ mobile }) => mobile),
    ]);
    const idOf = new Map(found.map(({ mobile, id }) => [mobile, id]));
    const good = batch.flatMap(({ row, mobile, date, type, points, note = '' }) => {
      const isIncrease = INCREASE_TYPES.some((one) => one === type);
      const cause =
        (!idOf.has(mobile) && causes.notImported) ||
        (date > today && causes.future) ||
        (Math.abs(points) > MAX_POINTS && causes.tooLarge) ||
        (isIncrease && points < 0 && causes.sign);
      if (cause) return (problems.push({ row, cause }), []);
      const amount = isIncrease ? points : -Math.abs(points);
      const alike = [mobile, date, type, amount, note].join('\n');
      const repeat = seen.get(alike) ?? 0;
      seen.set(alike, repeat + 1);
      return {
        member_id: idOf.get(mobile),
        at: startOfBangkokDay(date),
        type,
        amount,
        note,
        repeat,
      };
    });
    const json = JSON.stringify(good);
    batches.push(json);
    total += good.length;
    added += onlyRow(
      await tx.query<{ count: number }>(`select count(*) ${NEW_ROWS}`, [json]),
    ).count;
  }
  return {
    report: { added, changed: 0, unchanged: total - added, problems },
    points: 0,
    async save() {
      const insert = 'insert into points.old_history (member_id, at, type, amount, note, repeat)';
      for (const json of batches) await tx.query(`${insert} select * ${NEW_ROWS}`, [json]);
    },
  };
}
