import type { Localized } from '@krapao/protocol';

export const DATE_ORDERS = ['day-first', 'month-first'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** In place of a field's key, for a column that is left out on purpose. */
export const SKIP = 'skip';

/** What the sender of a file decides in place of the reader. */
export interface ReadingChoices {
  /** A field's key, or `SKIP`, by the column's letter. */
  columns?: Record<string, string>;
  dates?: DateOrder;
  sheet?: string;
}

export interface FileColumn {
  /** As a spreadsheet shows it: `A`, `B`, … */
  letter: string;
  header: string;
  /** A field's key, or `SKIP`. Left out where the column is not understood. */
  takenFor?: string;
  /** Its cells in the first rows, and its first value if those are empty. */
  samples: string[];
  /** How a date such as 3/4/2023 was read, where it has one. */
  dates?: DateOrder;
}

/** How a file was read. */
export interface ImportLayout {
  columns: FileColumn[];
  /** What a column can be taken for. */
  fields: { key: string; name: Localized }[];
  /** A workbook's visible sheets. */
  sheets: string[];
  /** Left out until one is chosen, where several could be meant. */
  sheet?: string;
}

/** As an import's query string carries them: `columns=C:price,D:skip&dates=month-first`. */
export function choicesToQuery({ columns = {}, dates, sheet }: ReadingChoices): URLSearchParams {
  const pairs = Object.entries(columns).map((pair) => pair.join(':'));
  const all = Object.entries({ columns: pairs.sort().join(','), dates, sheet });
  return new URLSearchParams(all.flatMap(([name, value]) => (value ? [[name, value]] : [])));
}

/** Null where one is malformed. */
export function parseChoices(query: Record<string, unknown>): ReadingChoices | null {
  const { columns = '', sheet } = query;
  const dates = DATE_ORDERS.find((order) => order === query.dates);
  if (dates !== query.dates || (sheet !== undefined && typeof sheet !== 'string')) return null;
  if (typeof columns !== 'string' || !/^([A-Z]{1,2}:\w+(,|$))*$/.test(columns)) return null;
  const pairs = columns.split(',').filter(Boolean);
  return { columns: Object.fromEntries(pairs.map((pair) => pair.split(':'))), dates, sheet };
}
