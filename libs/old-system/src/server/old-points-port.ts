import type { Tx } from '@krapao/db';
import type { HistoryType } from './columns';

export interface HistoryRow {
  memberId: string;
  at: Date;
  type: HistoryType;
  /** In hundredths, and negative where the points left. */
  amount: number;
  note: string;
  /** Counts from 0 among the rows of a file that are otherwise alike. */
  repeat: number;
}

/**
 * A port to whoever keeps members' points. Each call shares the import's transaction, and is given
 * a batch of a thousand or so. Points are in hundredths.
 */
export interface OldPoints {
  /** What each member was imported with, by id. One who never was is left out. */
  importedPoints(tx: Tx, memberIds: string[]): Promise<Map<string, number>>;
  /** Marks the members as imported, even with no points. It fails for one who already is. */
  grantOldPoints(tx: Tx, balances: { memberId: string; points: number }[]): Promise<void>;
  countNewHistory(tx: Tx, rows: HistoryRow[]): Promise<number>;
  /** Skips the rows that it already has. */
  addHistory(tx: Tx, rows: HistoryRow[]): Promise<void>;
}
