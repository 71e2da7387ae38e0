import type { Queryable, Tx } from '@krapao/db';
import type { Keys } from '@krapao/keys';
import type { Localized } from '@krapao/protocol';

/** What one job takes from one source, in hundredths of a credit. */
export interface CreditUse {
  jobId: string;
  memberId: string;
  tool: Localized;
  amount: number;
}

/** Somewhere that a member's jobs are paid from. The holds and postings are ours. */
export interface CreditSource {
  /** As the member knows it. */
  name: Localized;
  /** Ledger accounts of credit, in the order to spend them. It takes no lock. */
  accounts(db: Queryable, memberId: string): Promise<number[]>;
  /** The most that the member may still take. It is exact while the accounts are locked. */
  allowance?(db: Queryable, memberId: string): Promise<number>;
  /** Told what is held, and again at the job's end what was charged, with the accounts locked. */
  record?(tx: Tx, use: CreditUse): Promise<void>;
}

export interface Billing {
  /** In the order to spend them. */
  creditSources: readonly CreditSource[];
  /** Null for a member who is not on Pro. */
  proUntil?(db: Queryable, memberId: string): Promise<Date | null>;
  canClaimWelcome?(db: Queryable, keys: Keys, memberId: string): Promise<boolean>;
}
