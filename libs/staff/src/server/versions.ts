import { createHash } from 'node:crypto';
import { commonErrors } from '@krapao/protocol';

export interface Versions<Row> {
  of(row: Row): string;
  /** For a read. */
  addTo<Given extends Row>(row: Given): Given & { version: string };
  /** For an edit, with the row locked. One that names no version, or a new row, passes. */
  require(row: Row | undefined, version: string | undefined): void;
}

/**
 * Keeps two people who edit one record from undoing each other. A version is a digest of what
 * `editableOf` gives, so it needs no column, and a sale or a count of uses does not outdate a form.
 */
export function defineVersions<Row>(editableOf: (row: Row) => unknown): Versions<Row> {
  const of = (row: Row): string =>
    createHash('sha256')
      .update(JSON.stringify(editableOf(row)))
      .digest('hex')
      .slice(0, 16);
  return {
    of,
    addTo: (row) => ({ ...row, version: of(row) }),
    require(row, version) {
      if (row !== undefined && version !== undefined && version !== of(row))
        throw commonErrors.refusal('stale_version');
    },
  };
}
