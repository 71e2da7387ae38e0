import { readTable } from '@krapao/csv-reader';
import type { Tx } from '@krapao/db';
import { bangkokDay, startOfBangkokDay } from '@krapao/thai';
import { causes } from './causes';
import { HISTORY_COLUMNS, isIncrease } from './columns';
import {
  batchesOf,
  MAX_POINTS,
  type Importer,
  type ImportFile,
  type ImportPlan,
} from './import-plan';
import type { HistoryRow, OldPoints } from './old-points-port';

const MEMBERS = `select mobile, id from member.members_view where mobile = any($1) and status <> 'deleted'`;

/** The ids of imported members, by mobile. */
async function findImported(
  tx: Tx,
  oldPoints: OldPoints,
  mobiles: string[],
): Promise<Map<string, string>> {
  const found = await tx.query<{ mobile: string; id: string }>(MEMBERS, [mobiles]);
  const imported = await oldPoints.importedPoints(
    tx,
    found.map(({ id }) => id),
  );
  return new Map(found.filter(({ id }) => imported.has(id)).map(({ mobile, id }) => [mobile, id]));
}

/** History only tells: the balance comes from the members' file. */
export async function checkHistory(
  tx: Tx,
  { oldPoints }: Importer,
  { bytes, choices }: ImportFile,
): Promise<ImportPlan> {
  const { rows, problems, layout } = await readTable(bytes, HISTORY_COLUMNS, choices);
  const today = bangkokDay(tx.now());
  const seen = new Map<string, number>();
  const batches: HistoryRow[][] = [];
  let added = 0;
  let total = 0;

  for (const batch of batchesOf(rows)) {
    const mobiles = batch.map(({ mobile }) => mobile);
    const idOf = await findImported(tx, oldPoints, mobiles);
    const good: HistoryRow[] = [];
    for (const { row, mobile, date, type, points, note = '' } of batch) {
      const memberId = idOf.get(mobile);
      const cause =
        (date > today && causes.future) ||
        (Math.abs(points) > MAX_POINTS && causes.tooLarge) ||
        (isIncrease(type) && points < 0 && causes.sign);
      if (!memberId) problems.push({ row, cause: causes.notImported });
      else if (cause) problems.push({ row, cause });
      else {
        const amount = isIncrease(type) ? points : -Math.abs(points);
        const alike = [mobile, date, type, amount, note].join('\n');
        const repeat = seen.get(alike) ?? 0;
        seen.set(alike, repeat + 1);
        good.push({ memberId, at: startOfBangkokDay(date), type, amount, note, repeat });
      }
    }
    batches.push(good);
    total += good.length;
    added += await oldPoints.countNewHistory(tx, good);
  }
  return {
    report: { added, changed: 0, unchanged: total - added, problems, layout },
    points: 0,
    corrected: 0,
    async save() {
      for (const batch of batches) await oldPoints.addHistory(tx, batch);
    },
  };
}
