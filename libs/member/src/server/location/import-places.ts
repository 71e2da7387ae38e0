import type { ImportRemark, ImportReport } from '@krapao/csv';
import { readTable, type Row } from '@krapao/csv-reader';
import type { ImportRequest } from '@krapao/http';
import { recordAudit } from '@krapao/staff/server';
import { formatPlace, type PLACE_IMPORT } from '../../contract';
import { t } from '../texts';
import { PLACE_COLUMNS } from './columns';
import { keyOf, readDirectory, type Subdistrict } from './directory';

/** Every look-up reads them all. Thailand has about 7,400. */
const MAX_SUBDISTRICTS = 15_000;

const SAVE = `insert into member.places (province, district, subdistrict, postcodes)
  select * from json_to_recordset($1::json) as r (province text, district text, subdistrict text, postcodes jsonb)
  on conflict (province, district, subdistrict) do update set postcodes = excluded.postcodes`;

type Listed = Subdistrict & { row: number };

/** A subdistrict has a row for each of its postcodes. */
function subdistrictsOf(rows: Row<typeof PLACE_COLUMNS>[]): Listed[] {
  const listed = new Map<string, Listed>();
  for (const { postcode, remove, ...names } of rows) {
    const one = listed.get(keyOf(names)) ?? { ...names, postcodes: [] };
    if (!remove && !one.postcodes.includes(postcode)) one.postcodes.push(postcode);
    listed.set(keyOf(names), one);
  }
  return [...listed.values()];
}

const written = (postcodes: string[] = []): string => postcodes.toSorted().join(', ') || '–';

/** Adds subdistricts and replaces their postcodes. One that the file leaves out stays. */
export async function importPlaces({
  db,
  caller,
  bytes,
  choices,
  dryRun,
}: ImportRequest<typeof PLACE_IMPORT>): Promise<ImportReport> {
  const { rows, problems, layout } = await readTable(bytes, PLACE_COLUMNS, choices);
  const directory = await readDirectory(db);
  const listed = subdistrictsOf(rows);
  const before = (one: Listed): string => written(directory.get(keyOf(one))?.postcodes);
  const differing = listed.filter((one) => before(one) !== written(one.postcodes));
  const added = differing.filter((one) => !directory.has(keyOf(one))).length;
  if (directory.size + added > MAX_SUBDISTRICTS)
    problems.push({ cause: t('places.tooMany', { max: MAX_SUBDISTRICTS.toLocaleString('en') }) });

  const counts = {
    added,
    changed: differing.length - added,
    unchanged: listed.length - differing.length,
  };
  if (!dryRun && problems.length === 0) {
    await db.transaction(async (tx) => {
      await tx.query(SAVE, [JSON.stringify(differing)]);
      await recordAudit(tx, caller, {
        action: 'member.import-places',
        subject: 'places',
        details: counts,
      });
    });
  }
  const remarks = differing.map((one): ImportRemark => {
    const place = formatPlace({ ...one, postcode: '' });
    const text = t('places.change', { place, from: before(one), to: written(one.postcodes) });
    return { row: one.row, kind: 'change', text };
  });
  return { ...counts, problems, remarks, layout };
}
