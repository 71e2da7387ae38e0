import {
  MAX_IMPORT_ROWS,
  type ImportLayout,
  type ImportProblem,
  type ReadingChoices,
} from '@krapao/csv';
import { causes } from './causes';
import { nameOf, type Columns } from './columns';
import { findHeaders, type Header } from './find-header';
import { Layout } from './layout';
import { RowReader } from './row-reader';
import { openSheets } from './sheets/open-sheets';
import { Unreadable } from './unreadable';

export type Row<C extends Columns> = { row: number } & {
  [Key in keyof C]:
    | NonNullable<ReturnType<C[Key]['parse']>>
    | (C[Key]['optional'] extends true ? undefined : never);
};

export interface Table<C extends Columns> {
  /** Those without a problem. */
  rows: Row<C>[];
  problems: ImportProblem[];
  /** Left out where the file could not be read at all. */
  layout?: ImportLayout;
}

async function readBelow<C extends Columns>(
  header: Header,
  fields: C,
  choices: ReadingChoices,
): Promise<Omit<Table<C>, 'layout'> & Pick<ImportLayout, 'columns'>> {
  const isWorkbook = header.sheet.name !== undefined;
  const layout = new Layout(header, fields, choices.columns);
  const overlong: ImportProblem[] = [];
  const unusable = layout.headerProblems();
  const reader = unusable.length === 0 ? new RowReader(layout.columns, fields) : undefined;
  let count = 0;

  for await (const batch of header.sheet.rows()) {
    for (const { row, cells } of batch) {
      const isHeaderAgain = header.cells.every((name, index) => name === (cells[index] ?? ''));
      if (row <= header.row || isHeaderAgain) continue;
      if (++count > MAX_IMPORT_ROWS) throw new Unreadable(causes.tooManyRows);
      // In a CSV file it means that a value was parted, and the cells after it have moved.
      if (!isWorkbook && cells.slice(header.cells.length).some(Boolean)) {
        overlong.push({ row, cause: causes.extraCells });
        continue;
      }
      layout.see(cells);
      reader?.read({ row, cells });
    }
  }
  if (count === 0 && unusable.length === 0) throw new Unreadable(causes.noRows);
  const { rows = [], problems = [] } = reader?.finish(isWorkbook, choices.dates) ?? {};
  return {
    rows: rows as Row<C>[],
    problems: [...unusable, ...layout.unknownColumns(), ...overlong, ...problems],
    columns: layout.shown(),
  };
}

async function read<C extends Columns>(
  bytes: Uint8Array,
  fields: C,
  choices: ReadingChoices,
): Promise<Table<C>> {
  const all = await openSheets(bytes);
  const layout: ImportLayout = {
    columns: [],
    fields: Object.entries(fields).map(([key, field]) => ({ key, name: nameOf(field) })),
    sheets: all.flatMap(({ name }) => name ?? []),
  };
  const wanted = all.filter(({ name }) => name === (choices.sheet ?? name));
  const headers = wanted.length > 0 ? await findHeaders(wanted, fields) : [];
  const fitting = headers.filter(
    (one) => one.sheet.name !== undefined && new Layout(one, fields).headerProblems().length === 0,
  );
  const header = fitting[0] ?? headers[0];
  if (!header || fitting.length > 1) {
    return { rows: [], problems: [{ cause: causes.whichSheet(layout.sheets) }], layout };
  }
  const { columns, ...table } = await readBelow(header, fields, choices);
  return { ...table, layout: { ...layout, columns, sheet: header.sheet.name } };
}

/**
 * Reads a workbook, or a CSV file however it was saved. It names each bad cell with its cause, and
 * says which column it took for what.
 */
export async function readTable<const C extends Columns>(
  bytes: Uint8Array,
  columns: C,
  choices: ReadingChoices = {},
): Promise<Table<C>> {
  try {
    return await read(bytes, columns, choices);
  } catch (error) {
    if (error instanceof Unreadable) return { rows: [], problems: [error.problem] };
    throw error;
  }
}
