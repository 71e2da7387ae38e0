import type { ImportReport } from '@krapao/csv';
import { readTable } from '@krapao/csv-reader';
import { lockName } from '@krapao/db';
import type { ImportRequest } from '@krapao/http';
import { enqueue } from '@krapao/jobs';
import type { Keys } from '@krapao/keys';
import { recordAudit } from '@krapao/staff/server';
import { eq } from 'drizzle-orm';
import type { LIST_IMPORT } from '../../contract/risk';
import { t } from '../texts';
import { THAI_LIST_COLUMNS } from './columns';
import { type Entry, marksOfName, marksOfNumber } from './marks';
import { listed } from './schema';
import { screenAllJob } from './screen-members';
import { isUnList, readUnList } from './un-list';

const MOST_ENTRIES = 20_000;

const SAVE = `
  insert into care.listed (list, reference, name, born, marks, imported_at)
  select $1, reference, name, born, marks, $3
  from json_to_recordset($2::text::json) as e (reference text, name text, born text, marks text[])`;

type Read = Pick<ImportReport, 'problems' | 'layout'> & { entries: Entry[] };

async function readThaiList(
  keys: Keys,
  { bytes, choices }: ImportRequest<typeof LIST_IMPORT>,
): Promise<Read> {
  const { rows, problems, layout } = await readTable(bytes, THAI_LIST_COLUMNS, choices);
  const entries = rows.map(({ row, nameTh, nameEn, citizenId, passport, born }): Entry => {
    const names = [nameTh, nameEn].flatMap((name) => name ?? []);
    const marks = [
      ...[citizenId, passport].flatMap((number) => marksOfNumber(keys, number ?? '')),
      ...names.flatMap(marksOfName),
    ];
    if (marks.length === 0) problems.push({ row, cause: t('screening.nothingToMatch') });
    // The list numbers nobody. This stays the same from one import to the next, so a cleared match stays cleared.
    const reference = keys.hash('screening', marks[0] ?? '').slice(0, 12);
    return { reference, name: names.join(' / '), born: born ?? '', marks };
  });
  return { entries, problems, layout };
}

/** Someone who is listed twice keeps the marks of both. */
function merged(entries: Entry[]): Entry[] {
  const all = new Map<string, Entry>();
  for (const entry of entries) {
    const marks = [...new Set([...(all.get(entry.reference)?.marks ?? []), ...entry.marks])].sort();
    all.set(entry.reference, { ...entry, marks });
  }
  return [...all.values()];
}

/** The UN's XML, or a table of the Thai list. Each replaces that whole list, and all members are then screened. */
export async function importList(
  keys: Keys,
  request: ImportRequest<typeof LIST_IMPORT>,
): Promise<ImportReport> {
  const { db, caller, bytes, dryRun } = request;
  const list = isUnList(bytes) ? 'un' : 'thai';
  const read: Read = list === 'un' ? readUnList(keys, bytes) : await readThaiList(keys, request);
  const { problems, layout } = read;
  const entries = merged(read.entries);
  if (problems.length === 0 && (entries.length === 0 || entries.length > MOST_ENTRIES))
    problems.push({ cause: t('screening.size', { most: MOST_ENTRIES.toLocaleString('en') }) });

  const contentOf = ({ name, born, marks }: Entry): string => JSON.stringify([name, born, marks]);
  const stored = await db.select().from(listed).where(eq(listed.list, list));
  const before = new Map(stored.map((entry) => [entry.reference, contentOf(entry)]));
  const added = entries.filter(({ reference }) => !before.has(reference)).length;
  const unchanged = entries.filter(
    (entry) => before.get(entry.reference) === contentOf(entry),
  ).length;
  const removed = before.size - (entries.length - added);
  const counts = { added, unchanged, changed: entries.length - added - unchanged + removed };

  if (!dryRun && problems.length === 0) {
    await db.transaction(async (tx) => {
      await lockName(tx, 'care lists');
      await tx.delete(listed).where(eq(listed.list, list));
      await tx.query(SAVE, [list, JSON.stringify(entries), tx.now()]);
      await enqueue(tx, screenAllJob, { after: '' });
      await recordAudit(tx, caller, {
        action: 'care.import-list',
        subject: `list:${list}`,
        details: { added, unchanged, removed },
      });
    });
  }
  return {
    ...counts,
    problems,
    layout,
    note: t('screening.note', { list: t(`screening.lists.${list}`), removed }),
  };
}
