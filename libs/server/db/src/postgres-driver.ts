import { Line } from '@krapao/load';
import pg from 'pg';
import { databaseErrorOf } from './database-error';
import { currentDeadlines, type Deadlines } from './deadlines';
import { type Connection, type Driver, TYPE_PARSERS } from './driver';
import { createSentinel, cut } from './sentinel';
import { statementNames } from './statement-names';

const types: pg.CustomTypesConfig = {
  getTypeParser: (id: number) => TYPE_PARSERS[id] ?? pg.types.getTypeParser(id),
};

/** A migration changed the columns of a statement that this connection has prepared. */
const STALE_STATEMENT = '0A000';

/** The rest is kept for lone statements, so that waiting for locks never stops a read. */
const TRANSACTIONS_SHARE = 0.7;

const ignore = (): void => undefined;

function beginning(deadlines: Deadlines | undefined): string {
  if (!deadlines) return 'begin';
  const { lockMs, statementMs = 0 } = deadlines;
  return `begin; set local lock_timeout = ${lockMs}; set local statement_timeout = ${statementMs}`;
}

/** `directUrl` goes past a pooler that cannot carry `LISTEN`. */
export function openPostgres(url: string, poolSize = 10, directUrl = url): Driver {
  const config = {
    connectionTimeoutMillis: 15_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  };
  const pool = new pg.Pool({
    ...config,
    connectionString: url,
    max: poolSize,
    pipeline: true,
    types,
    // A stalled replica must not keep a member's account locked.
    idle_in_transaction_session_timeout: 60_000,
  });
  const clients = new Set<pg.Client>();
  // A dropped connection also fails its query, which is where it gets reported. Without these
  // listeners it would end the process.
  pool
    .on('error', ignore)
    .on('connect', (client) => clients.add(client.on('error', ignore) as pg.Client))
    .on('remove', (client) => clients.delete(client as pg.Client));
  const sentinel = createSentinel({ ...config, connectionString: directUrl }, () =>
    clients.forEach(cut),
  );
  const atOnce = Math.max(1, Math.floor(poolSize * TRANSACTIONS_SHARE));
  const transactions = new Line({ atOnce });
  // The console's statements may take many seconds, and must leave places for payments.
  const slowOnes = new Line({ atOnce: Math.ceil(atOnce / 2) });
  const nameOf = statementNames();

  function connectionOf(client: pg.PoolClient, deadlines: Deadlines | undefined): Connection {
    // Statements that are started together leave in one write, which is most of what each costs us.
    function together(): pg.PoolClient {
      const { stream } = (client as pg.Client).connection;
      stream.cork();
      process.nextTick(() => stream.uncork());
      return client;
    }
    function inTime<T>(answer: Promise<T>): Promise<T> {
      if (!deadlines) return answer;
      const timer = setTimeout(cut, deadlines.silenceMs, client as pg.Client);
      return answer.finally(() => clearTimeout(timer));
    }
    return {
      async query(text, values, rowMode) {
        const query = { text, values, name: values.length > 0 ? nameOf(text) : undefined };
        if (rowMode === 'array')
          return (await inTime(together().query({ ...query, rowMode }))).rows;
        return (await inTime(together().query(query))).rows;
      },
      async script(text) {
        await inTime(together().query(text));
      },
    };
  }

  async function onConnection<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const deadlines = currentDeadlines();
    const client = await pool.connect();
    let isStale = false;
    try {
      return await work(connectionOf(client, deadlines));
    } catch (error) {
      isStale = databaseErrorOf(error)?.code === STALE_STATEMENT;
      throw error;
    } finally {
      client.release(isStale || (client as pg.Client).connection.stream.destroyed);
    }
  }

  function inTurn<T>(work: () => Promise<T>): Promise<T> {
    const run = (): Promise<T> => transactions.run(work);
    return currentDeadlines()?.statementMs ? slowOnes.run(run) : run();
  }

  const transaction: Driver['transaction'] = (work) => {
    const begin = beginning(currentDeadlines());
    return inTurn(() =>
      onConnection(async (connection) => {
        try {
          // The first statement does not wait for BEGIN, which can fail only if the connection does.
          const begun = connection.script(begin);
          begun.catch(ignore);
          const result = await work(connection);
          await begun;
          await connection.script('commit');
          return result;
        } catch (error) {
          // Likewise, and the pool then drops it.
          await connection.script('rollback').catch(ignore);
          throw error;
        }
      }),
    );
  };

  return {
    ...sentinel,
    transaction,
    query(...query) {
      const run = currentDeadlines()?.statementMs ? transaction : onConnection;
      return run((connection) => connection.query(...query));
    },
    close() {
      sentinel.close();
      return pool.end();
    },
  };
}
