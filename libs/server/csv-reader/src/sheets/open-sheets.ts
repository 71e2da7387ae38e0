import { MAX_IMPORT_BYTES, MAX_IMPORT_COLUMNS, MAX_ROW_BYTES } from '@krapao/csv';
import { causes } from '../causes';
import { Unreadable } from '../unreadable';
import { csvSheets } from './csv-sheets';
import { LAST_ROW, type Sheet, type SheetRow } from './sheet';

const ZIP = '504b0304';
/** An .xls file, or any workbook with a password. */
const COMPOUND_FILE = 'd0cf11e0';

/** Undoes what `toCsv`, a person or a database did to a value. */
const unwrap = (text: string): string =>
  text &&
  text
    .replaceAll('\0', '')
    .replace(/\r\n?/g, '\n')
    .trim()
    .replace(/^="(.*)"$/s, '$1')
    .replace(/^'(?=\s*[=+\-@\d])/, '')
    .trim();

/** The rows that hold anything, within the limits. */
async function* filledRows(sheet: Sheet): AsyncIterable<SheetRow[]> {
  let length = 0;
  for await (const batch of sheet.rows()) {
    const filled: SheetRow[] = [];
    for (const { row, cells: written } of batch) {
      if (row > LAST_ROW) throw new Unreadable(causes.tooManyRows);
      const separators = written.length - 1;
      const bytes = written.reduce((sum, text) => sum + Buffer.byteLength(text), separators);
      if (bytes > MAX_ROW_BYTES) throw new Unreadable(causes.longRow, row);
      // A workbook can name one long text in every cell.
      length += written.reduce((sum, text) => sum + text.length, 0);
      if (length > MAX_IMPORT_BYTES) throw new Unreadable(causes.largeWorkbook);

      const cells = written.map(unwrap);
      const width = cells.findLastIndex(Boolean) + 1;
      if (width > MAX_IMPORT_COLUMNS) throw new Unreadable(causes.wideRow, row);
      if (width > 0) filled.push({ row, cells: cells.slice(0, MAX_IMPORT_COLUMNS) });
    }
    yield filled;
  }
}

async function sheetsOf(bytes: Uint8Array): Promise<Sheet[]> {
  const mark = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (mark === '') throw new Unreadable(causes.noRows);
  if (mark === COMPOUND_FILE) throw new Unreadable(causes.notXlsx);
  if (mark !== ZIP) return csvSheets(bytes);
  // Seldom needed, so it stays out of the server's start.
  return (await import('./workbook-sheets')).workbookSheets(bytes);
}

export async function openSheets(bytes: Uint8Array): Promise<Sheet[]> {
  return (await sheetsOf(bytes)).map((sheet) => ({ ...sheet, rows: () => filledRows(sheet) }));
}
