import type { Localized, Oversight, StaffRole, Stale } from '@krapao/protocol';

export const MAX_IMPORT_BYTES = 50 * 2 ** 20;
export const MAX_IMPORT_ROWS = 200_000;

/** Declared in a contract, served by `serveImport` and shown by `ImportForm`. */
export interface CsvImport extends Oversight {
  /** `<service>/<name>`. */
  path: string;
  by: 'member' | readonly StaffRole[];
  /** What an open screen reads again once a file has been saved. */
  makesStale: readonly Stale[];
}

export interface ImportProblem {
  /** The row's number as a spreadsheet shows it. Left out where the whole file is at fault. */
  row?: number;
  /** As the file's header spells it. */
  column?: string;
  cause: Localized;
}

/** What an import did, or in a dry run what it would do. With any problem it does nothing. */
export interface ImportReport {
  added: number;
  changed: number;
  unchanged: number;
  problems: ImportProblem[];
  /** What whoever saves or approves it should know, such as its total. */
  note?: Localized;
  /** Nothing was saved, because a second person must first approve this very file. */
  awaitsApproval?: boolean;
}

export interface ImportReply extends ImportReport {
  saved: boolean;
  /** Of which `problems` holds the first few thousand. */
  problemCount: number;
}
