import type { Db } from '@krapao/db';
import type PgBoss from 'pg-boss';

/** pg-boss writes BEGIN and COMMIT into its scripts. They become transactions of ours. */
export function bossDb(db: Db): PgBoss.Db {
  return {
    async executeSql(text, values) {
      const script = /^\s*BEGIN;(.*)COMMIT;\s*$/s.exec(text)?.[1];
      if (!script) return { rows: await db.query(text, values) };
      await db.transaction((tx) => tx.script(script));
      return { rows: [] };
    },
  };
}
