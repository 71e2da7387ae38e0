import type { Db, Queryable } from '@krapao/db';
import type PgBoss from 'pg-boss';

export function bossQueries(db: Queryable): PgBoss.Db {
  return { executeSql: async (text, values) => ({ rows: await db.query(text, values) }) };
}

/** pg-boss writes BEGIN and COMMIT into its scripts. They become transactions of ours. */
export function bossDb(db: Db): PgBoss.Db {
  return {
    async executeSql(text, values) {
      const script = /^\s*BEGIN;(.*)COMMIT;\s*$/s.exec(text)?.[1];
      if (!script) return bossQueries(db).executeSql(text, values);
      await db.transaction((tx) => tx.script(script));
      return { rows: [] };
    },
  };
}
