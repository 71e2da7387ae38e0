import { causes } from './causes';
import { keyFinder, type Columns } from './columns';
import type { Sheet, SheetRow } from './sheets/sheet';
import { Unreadable } from './unreadable';

const ROWS_SEARCHED = 50;
/** More than the longest row takes, and few enough that a blank sheet is soon left. */
const BATCHES_SEARCHED = 24;

export interface Header extends SheetRow {
  sheet: Sheet;
  /** For each of its cells, the key of the column that it names. */
  keys: (string | undefined)[];
}

async function topOf(sheet: Sheet): Promise<{ rows: SheetRow[]; failure?: Unreadable }> {
  const rows: SheetRow[] = [];
  let batches = 0;

  try {
    for await (const batch of sheet.rows()) {
      rows.push(...batch.slice(0, ROWS_SEARCHED - rows.length));
      if (rows.length === ROWS_SEARCHED || ++batches === BATCHES_SEARCHED) break;
    }
  } catch (failure) {
    // It may be the wrong separator's doing. If not, the whole reading meets it again.
    if (failure instanceof Unreadable) return { rows, failure };
    throw failure;
  }
  return { rows };
}

const knownIn = ({ keys }: Header): number => new Set(keys.filter(Boolean)).size;
const filledIn = ({ cells }: Header): number => cells.filter(Boolean).length;

/** Where no name is known, the fullest row is offered for its columns to be mapped by hand. */
const byFit = (a: Header, b: Header): number =>
  knownIn(b) - knownIn(a) || (knownIn(a) === 0 ? filledIn(b) - filledIn(a) : 0);

/** Each sheet's likeliest header, the best first. Title rows may stand above it. */
export async function findHeaders(
  sheets: Sheet[],
  columns: Columns,
): Promise<[Header, ...Header[]]> {
  const keyOf = keyFinder(columns);
  const headers: Header[] = [];
  let firstFailure: Unreadable | undefined;
  for (const sheet of sheets) {
    const { rows, failure } = await topOf(sheet);
    firstFailure ??= failure;
    const candidates = rows.map((row) => ({ ...row, sheet, keys: row.cells.map(keyOf) }));
    headers.push(...candidates.sort(byFit).slice(0, 1));
  }
  const [best, ...others] = headers.sort(byFit);
  if (firstFailure && (!best || knownIn(best) === 0)) throw firstFailure;
  if (!best) throw new Unreadable(causes.noRows);
  return [best, ...others];
}
