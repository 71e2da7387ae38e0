import type { ImportProblem } from '@krapao/csv';
import type { Localized } from '@krapao/protocol';

/** Ends the reading of a file, which is then refused for this one problem. */
export class Unreadable extends Error {
  readonly problem: ImportProblem;

  constructor(cause: Localized, row?: number) {
    super(cause.en);
    this.problem = { row, cause };
  }
}
