export { createDb, type Clock, type Db, type Queryable, type Tx } from './db';
export { FolderInUseError, lockFolder } from './folder-lock';
export { holdOffMigrations, migrate, type Migrations, type MigrationSource } from './migrate';
export { openPglite } from './pglite-driver';
export { openPostgres } from './postgres-driver';
export { databaseErrorOf, isUniqueViolation } from './database-error';
export { onlyRow } from './only-row';
export { compiled } from './compiled';
export { rehearse } from './rehearse';
