import { getTableColumns, getTableName, sql } from 'drizzle-orm';
import {
  QueryBuilder,
  type PgColumn,
  type PgSchema,
  type PgTable,
  type PgViewWithSelection,
} from 'drizzle-orm/pg-core';
import type { AddAliasToSelection } from 'drizzle-orm/query-builders/select.types';

type ViewName<Table extends PgTable> = `${Table['_']['name']}_view`;

type ReadView<Table extends PgTable, Key extends keyof Table['_']['columns']> = PgViewWithSelection<
  ViewName<Table>,
  false,
  AddAliasToSelection<Pick<Table['_']['columns'], Key>, ViewName<Table>, 'pg'>
>;

// PostgreSQL writes through a view of one table, but not through a join. The planner drops this one.
const READ_ONLY = sql`(select) as read_only`;

/**
 * The columns of a table that other libraries may read, as the view `<table>_view`. It uses the
 * table's indexes, and refuses every write. It has no primary key, so a query that groups by it
 * lists each column that it selects.
 */
export function readView<Table extends PgTable, Key extends keyof Table['_']['columns'] & string>(
  schema: PgSchema,
  table: Table,
  keys: readonly Key[],
): ReadView<Table, Key> {
  const columns: Record<Key, PgColumn> = getTableColumns(table);
  const query = new QueryBuilder({ casing: 'snake_case' })
    .select(Object.fromEntries(keys.map((key) => [key, columns[key]])))
    .from<PgTable>(table)
    .crossJoin(READ_ONLY);
  const view: unknown = schema.view(`${getTableName(table)}_view`).as(query);
  return view as ReadView<Table, Key>;
}
