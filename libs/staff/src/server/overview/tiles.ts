import { defineExtensionPoint, type Extension, type Tx } from '@krapao/db';
import type { ConsoleLink, Localized, StaffRole } from '@krapao/protocol';
import type { SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';

/** A figure on the console's first screen that the ledger cannot tell: a count or a sum of a library's rows. */
export interface Tile {
  /** As `member.new`. */
  key: string;
  group: 'members' | 'volume' | 'ai';
  label: Localized;
  unit: 'count' | 'baht';
  /** Who sees it and its rows, besides admins. */
  roles: readonly StaffRole[];
  table: PgTable;
  where?: SQL;
  /** When a row counts. It needs an index. */
  at: PgColumn;
  /** What a row adds. One, unless said. */
  value?: PgColumn;
  /** Tells rows of one time apart, and names the row unless `title` does. */
  id: PgColumn;
  title?: PgColumn;
  linkTo?(id: string): ConsoleLink;
}

const tiles = defineExtensionPoint<Tile>('staff.tiles');

/** For a module's `extensions`. */
export const addTile = (tile: Tile): Extension => tiles.extend(tile);

export const tilesOf = (tx: Tx): Tile[] => tiles.read(tx);
