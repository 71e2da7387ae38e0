import type { Localized } from '@krapao/protocol';

export const MAX_IMPORT_BYTES = 50 * 2 ** 20;
export const MAX_IMPORT_ROWS = 200_000;

export interface ImportProblem {
  /** The row's number as a spreadsheet shows it. Left out where the whole file is at fault. */
  row?: number;
  /** As the file's header spells it. */
  column?: string;
  cause: Localized;
}

/** What an import did, or in a dry run what it would do. With any problem it does nothing. */
export interface ImportReport {
  saved: boolean;
  added: number;
  changed: number;
  unchanged: number;
  problems: ImportProblem[];
}
