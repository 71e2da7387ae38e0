import pg from 'pg';
import { databaseErrorOf } from './database-error';
import { TYPE_PARSERS, type Connection, type Driver } from './driver';
import { statementNames } from './statement-names';

const types: pg.CustomTypesConfig = {
  getTypeParser: (id: number) => TYPE_PARSERS[id] ?? pg.types.getTypeParser(id),
};

/** A migration changed the columns of a statement that this connection has prepared. */
const STALE_STATEMENT = '0A000';

export function openPostgres(url: string, poolSize = 10): Driver {
  const pool = new pg.Pool({
    connectionString: url,
    max: poolSize,
    pipeline: true,
    types,
    connectionTimeoutMillis: 30_000,
    // A stalled replica must not keep a member's account locked.
    idle_in_transaction_session_timeout: 60_000,
  });
  // A dropped connection also fails its query, which is where it gets reported. Without these
  // listeners it would end the process.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const nameOf = statementNames();

  function connectionOf(client: pg.Pool | pg.PoolClient): Connection {
    return {
      async query(text, values, rowMode) {
        const query = { text, values, name: values.length > 0 ? nameOf(text) : undefined };
        if (rowMode === 'array') return (await client.query({ ...query, rowMode })).rows;
        return (await client.query(query)).rows;
      },
      async script(text) {
        await client.query(text);
      },
    };
  }

  return {
    query: connectionOf(pool).query,
    async transaction(work) {
      const client = await pool.connect();
      let broken = false;
      try {
        // The first statement does not wait for BEGIN, which can fail only if the connection does.
        const begun = client.query('begin');
        begun.catch(ignore);
        const result = await work(connectionOf(client));
        await begun;
        await client.query('commit');
        return result;
      } catch (error) {
        broken = databaseErrorOf(error)?.code === STALE_STATEMENT;
        await client.query('rollback').catch(() => (broken = true));
        throw error;
      } finally {
        client.release(broken);
      }
    },
    close: () => pool.end(),
  };
}
