import { MAX_IMPORT_COLUMNS, MAX_IMPORT_ROWS } from '@krapao/csv';
import { causes } from '../causes';
import { Unreadable } from '../unreadable';
import { placeOf, type SheetRow } from './sheet';
import { plainNumber, textGatherer, type NumberStyle } from './workbook-cells';
import type { Attributes, Parts } from './workbook-parts';

export interface Workbook {
  parts: Parts;
  texts: string[];
  styles: NumberStyle[];
}

/** For a cell that is merged downward: the last row that it covers, by its row and then its column. */
export type Merges = Map<number, Map<number, number>>;

const MERGE = /mergeCell ref="([A-Z]+\d+):([A-Z]+\d+)"/g;

/** A sheet lists these after its rows, so they take a quick pass of their own. */
export async function readMerges(parts: Parts, name: string): Promise<Merges> {
  const merges: Merges = new Map();
  let tail = '';
  let count = 0;
  for await (const slice of parts.text(name)) {
    for (const [, from = '', to = ''] of (tail + slice).matchAll(MERGE)) {
      const { row, column } = placeOf(from);
      const last = placeOf(to).row;
      if (last <= row || column >= MAX_IMPORT_COLUMNS) continue;
      if (++count > MAX_IMPORT_ROWS) throw new Unreadable(causes.largeWorkbook);
      merges.set(row, (merges.get(row) ?? new Map<number, number>()).set(column, last));
    }
    tail = slice.slice(-50);
  }
  return merges;
}

function textOf(
  { texts, styles }: Workbook,
  { t: type = 'n', s }: Attributes,
  value: string,
): string {
  if (value === '') return '';
  if (type === 's') return texts[Number(value)] ?? '#REF!';
  if (type === 'b') return value === '0' ? 'false' : 'true';
  const isNumber = type === 'n' && Number.isFinite(Number(value));
  return isNumber ? (styles[Number(s ?? 0)] ?? plainNumber)(Number(value)) : value;
}

/** A merged cell gives its value to each row that it covers, as it does to the eye. */
function mergedFiller(merges: Merges): (row: SheetRow) => void {
  const covering = new Map<number, { text: string; last: number }>();
  return ({ row, cells }) => {
    for (const [column, { text, last }] of covering) {
      if (row > last) covering.delete(column);
      else if (cells.length > 0) cells[column] = text;
    }
    for (const [column, last] of merges.get(row) ?? [])
      covering.set(column, { text: cells[column] ?? '', last });
  };
}

export async function* workbookRows(
  workbook: Workbook,
  name: string,
  merges: Merges,
): AsyncIterable<SheetRow[]> {
  const batch: SheetRow[] = [];
  const gatherer = textGatherer();
  const fillMerged = mergedFiller(merges);
  let current: SheetRow = { row: 0, cells: [] };
  let cell = { column: -1, attributes: {} as Attributes, isFormula: false };

  function open(tag: string, attributes: Attributes): void {
    gatherer.open(tag, attributes);
    if (tag === 'f') cell.isFormula = true;
    else if (tag === 'row') {
      const row = Number(attributes.r ?? current.row + 1);
      if (!(row > current.row)) throw new Unreadable(causes.notXlsx);
      current = { row, cells: [] };
      cell.column = -1;
    } else if (tag === 'c') {
      const column = attributes.r ? placeOf(attributes.r).column : cell.column + 1;
      cell = { column, attributes, isFormula: false };
    }
  }

  function close(tag: string): void {
    gatherer.close(tag);
    if (tag === 'row') {
      fillMerged(current);
      batch.push({ row: current.row, cells: Array.from(current.cells, (text = '') => text) });
    } else if (tag === 'c') {
      const text = textOf(workbook, cell.attributes, gatherer.take());
      // A program that wrote the formula left it for a spreadsheet to work out.
      const isUnknown = text === '' && cell.isFormula && cell.attributes.t !== 'str';
      if (text === '' && !isUnknown) return;
      if (cell.column < 0) throw new Unreadable(causes.notXlsx);
      if (cell.column >= MAX_IMPORT_COLUMNS) throw new Unreadable(causes.wideRow, current.row);
      current.cells[cell.column] = isUnknown ? '#VALUE!' : text;
    }
  }

  const slices = workbook.parts.scan(name, { open, close, text: gatherer.text });
  while (!(await slices.next()).done) yield batch.splice(0);
}
