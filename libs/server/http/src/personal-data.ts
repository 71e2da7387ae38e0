import type { Queryable, Tx } from '@krapao/db';
import type { AppLink, Localized } from '@krapao/protocol';

/** What becomes of a member's rows in one table. Whatever is held back or kept says why. */
export interface TablePolicy {
  export: 'included' | { withheld: string };
  erase: 'deleted' | 'anonymised' | { kept: string };
}

/** Something that a member must settle before their account can be deleted. */
export interface DeletionBlocker {
  text: Localized;
  /** The route where they can settle it, and the label of the way there. */
  wayOut: { to: AppLink; label: Localized };
}

export interface PersonalData {
  /** By `schema.table`. */
  tables: Record<string, TablePolicy>;
  export?(db: Queryable, memberId: string): Promise<object>;
  /** At the deletion itself, this runs with the member's ledger accounts and row locked. */
  blockers?(db: Queryable, memberId: string): Promise<DeletionBlocker[]>;
  /** Modules erase in reverse order, so a table goes before those that it refers to. */
  erase?(tx: Tx, memberId: string): Promise<void>;
}
