import type { Db, Queryable } from '@krapao/db';
import type { Party, Reason } from '@krapao/ledger';
import type { Localized } from '@krapao/protocol';

export interface Purse {
  /** Give it whenever it exists, even if it cannot pay: refunds and sales still land on it. */
  account?: { id: number; party: Party };
  /** Why it cannot pay. A frozen account and a low balance are seen by `payments` itself. */
  unavailable?: Localized;
}

export interface PointsPurse extends Purse {
  satangPerPoint: number;
  /** The ledger reason of the entry that spends the points, where it is not to be the seller's. */
  reason?: Reason;
}

/** Neither takes a lock. A source that is not supplied is not offered. */
export type CardSource = (db: Queryable, memberId: string) => Promise<Purse>;
export type PointsSource = (db: Queryable, memberId: string) => Promise<PointsPurse>;

/** One operation in the daily reconciliation. An amount is 0 where that side moved nothing. */
export interface BookLine {
  reference: string;
  oursSatang: number;
  /** Null when the provider could not be asked. */
  theirsSatang: number | null;
}

/** Money that a library moves through a provider. */
export interface Book {
  name: Localized;
  /** Its money leaves us, so it is totalled apart from what was received. */
  paysOut?: true;
  /** For a day in Bangkok, as `2024-06-16`. It runs outside any transaction. */
  lines(db: Db, day: string, checkEach: CheckEach): Promise<BookLine[]>;
}

/** Asks the provider about several at once, and keeps each answer for a run that is cut short. */
export type CheckEach = <Item extends { reference: string }>(
  items: readonly Item[],
  check: (item: Item) => Promise<BookLine>,
) => Promise<BookLine[]>;
