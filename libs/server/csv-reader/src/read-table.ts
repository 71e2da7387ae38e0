import { MAX_IMPORT_ROWS, type ImportProblem } from '@krapao/csv';
import type { Localized } from '@krapao/protocol';
import { CsvError, parse } from 'csv-parse';
import { causes } from './causes';
import type { Cell } from './cells';
import { decode, isWorkbook } from './decode';
import { findHeader, keyFinder, LENIENT, type Header } from './find-header';

export interface Column<Value = unknown> extends Cell<Value> {
  /** Its names in English and Thai. Messages and templates use the first. */
  headers: readonly [string, ...string[]];
  /** The column may be absent, and its cells empty. */
  optional?: true;
}

type Columns = Record<string, Column>;

export type Row<C extends Columns> = { row: number } & {
  [Key in keyof C]:
    | NonNullable<ReturnType<C[Key]['parse']>>
    | (C[Key]['optional'] extends true ? undefined : never);
};

export interface Table<C extends Columns> {
  /** Those without a problem. */
  rows: Row<C>[];
  problems: ImportProblem[];
}

const SLICE = 65_536;
const ROUNDED = /^\d([.,]\d+)?E\+\d+$/i;
// Thai saved in a code page without it, or UTF-8 that was opened as Windows-874 or Latin-1.
const GARBLED = /^\?{3,}[? ]*$|\uFFFD|(เธ.){3}|(à[¸¹].){2}/;

/** Undoes what `toCsv`, or a person, did to keep a spreadsheet from touching a value. */
const unwrap = (text: string): string =>
  text
    .trim()
    .replace(/^="(.*)"$/s, '$1')
    .replace(/^'(?=\s*[=+\-@\d])/, '')
    .trim();

function readCell(text: string, column: Column): { value?: unknown; cause?: Localized } {
  if (text === '') return column.optional ? {} : { cause: causes.empty };
  if (ROUNDED.test(text)) return { cause: causes.rounded };
  if (GARBLED.test(text)) return { cause: causes.lostText };
  const value = column.parse(text);
  return value === null ? { cause: causes.invalid(text.slice(0, 60), column.expected) } : { value };
}

function headerProblem(columns: Columns, { keys }: Header): Localized | undefined {
  const all = Object.entries(columns);
  const missing = all.filter(([key, { optional }]) => !optional && !keys.includes(key));
  if (missing.length > 0) return causes.missingColumns(missing.map(([, one]) => one.headers[0]));
  const twice = all.find(([key]) => keys.indexOf(key) !== keys.lastIndexOf(key));
  return twice && causes.twice(twice[1].headers[0]);
}

/** A slice at a time, so that a large file does not hold up the server's other requests. */
async function* recordsOf(text: string, delimiter: string): AsyncIterable<string[]> {
  const records: string[][] = [];
  const parser = parse({ ...LENIENT, delimiter, on_record: (one) => void records.push(one) });
  const ended = new Promise<unknown>((done) => parser.on('end', done).on('error', done).resume());
  const bytes = new TextEncoder().encode(text);
  for (let start = 0; start < bytes.length; start += SLICE) {
    parser.write(bytes.subarray(start, start + SLICE));
    await new Promise((resolve) => setTimeout(resolve));
    yield* records.splice(0);
  }
  parser.end();
  const failure = await ended;
  yield* records;
  if (failure) throw failure;
}

/** Reads a CSV file however a spreadsheet saved it, and names each bad cell with its cause. */
export async function readTable<const C extends Columns>(
  bytes: Uint8Array,
  columns: C,
): Promise<Table<C>> {
  const refuse = (cause: Localized): Table<C> => ({ rows: [], problems: [{ cause }] });
  if (isWorkbook(bytes)) return refuse(causes.workbook);
  const text = decode(bytes);
  if (text === null) return refuse(causes.encoding);
  if (text.trim() === '') return refuse(causes.noRows);

  const keyOf = keyFinder(columns);
  const header = findHeader(text, keyOf);
  const unusable = headerProblem(columns, header);
  if (unusable) return refuse(unusable);
  const isHeaderAgain = (cells: string[]): boolean =>
    header.names.every((name, index) => name.trim() === (cells[index] ?? ''));

  const { rows, problems }: Table<C> = { rows: [], problems: [] };
  let row = 0;
  let count = 0;
  try {
    for await (const record of recordsOf(text, header.delimiter)) {
      const cells = record.map(unwrap);
      if (++row <= header.row || !cells.some(Boolean) || isHeaderAgain(cells)) continue;
      if (++count > MAX_IMPORT_ROWS) return refuse(causes.tooManyRows);
      if (cells.slice(header.names.length).some(Boolean)) {
        problems.push({ row, cause: causes.extraCells });
        continue;
      }
      const values: Record<string, unknown> = { row };
      const before = problems.length;
      header.keys.forEach((key, index) => {
        const column = key && columns[key];
        if (!column) return;
        const { value, cause } = readCell(cells[index] ?? '', column);
        if (cause) problems.push({ row, column: header.names[index]?.trim(), cause });
        values[key] = value;
      });
      if (problems.length === before) rows.push(values as Row<C>);
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    problems.push({ row: row + 1, cause: causes.openQuote });
  }
  return count + problems.length === 0 ? refuse(causes.noRows) : { rows, problems };
}
