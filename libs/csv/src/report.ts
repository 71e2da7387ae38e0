import {
  urlPathOf,
  type Localized,
  type Oversight,
  type StaffRole,
  type Stale,
} from '@krapao/protocol';

import type { ImportLayout } from './layout';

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

/** Something to know about a row, which does not stop the import. */
export interface ImportRemark {
  row: number;
  /** `kept`: the file differs from what is here, and what is here stays. */
  kind: 'change' | 'kept';
  text: Localized;
}

/** What an import did, or in a dry run what it would do. With any problem it does nothing. */
export interface ImportReport {
  added: number;
  changed: number;
  unchanged: number;
  problems: ImportProblem[];
  remarks?: ImportRemark[];
  layout?: ImportLayout;
  /** What whoever saves or approves it should know, such as its total. */
  note?: Localized;
  /** Nothing was saved, because a second person must first approve this very file. */
  awaitsApproval?: boolean;
}

export interface ImportReply extends ImportReport {
  saved: boolean;
  /** Of which `problems` holds the first few thousand. */
  problemCount: number;
  /** Likewise, those that were kept first. */
  remarkCount: number;
}

export const templatePath = ({ path }: CsvImport): string => urlPathOf(`${path}/template`);
