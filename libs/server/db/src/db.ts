import { AsyncLocalStorage } from 'node:async_hooks';
import { PgDialect } from 'drizzle-orm/pg-core';
import { drizzle, type PgRemoteDatabase } from 'drizzle-orm/pg-proxy';
import { withoutDeadlines } from './deadlines';
import type { Connection, Driver } from './driver';
import type { Extension } from './extensions';
import { createMemories, type Remember } from './remembered';
import { createSignals, type Signals } from './signals';

export interface Clock {
  now(): Date;
}

export type Builders = Pick<
  PgRemoteDatabase,
  'select' | 'selectDistinct' | 'insert' | 'update' | 'delete' | '$count'
>;

/** What both the database and a transaction offer. */
export interface Queryable extends Builders, Clock {
  /** What the builders run on. */
  rows: Connection['query'];
  /**
   * For a small table that nearly every call reads: what `read` gave lately, on this replica. Whoever
   * changes it calls `signal(topic)`, and that transaction then reads afresh.
   */
  remember: Remember;
  /** Plain SQL, for what the query builder cannot say. Times come back as text. */
  query<Row = Record<string, unknown>>(text: string, values?: unknown[]): Promise<Row[]>;
}

/** A transaction. Its `now()` stands still, so that all it writes carries one time. */
export interface Tx extends Queryable {
  script(text: string): Promise<void>;
  /** The same transaction as if at another time, for demo and imported history. */
  at(instant: Date): Tx;
  afterCommit(listener: () => void): void;
  /**
   * Once it has committed, tells every replica's `onSignal` listeners. Not by a NOTIFY of its own,
   * which would put all commits in one line.
   */
  signal(topic: string): void;
  /** Read them through their `ExtensionPoint`. */
  extensions: readonly Extension[];
}

export interface Db extends Queryable {
  transaction<T>(work: (tx: Tx) => Promise<T>): Promise<T>;
  /** The server calls it as it starts, with those of its modules. */
  setExtensions(extensions: readonly Extension[]): void;
  onSignal: Signals['on'];
  ping: Driver['ping'];
  close(): Promise<void>;
}

// Shared, because it caches the column names.
const dialect = new PgDialect({ casing: 'snake_case' });

export function buildersOf(run: Connection['query']): Builders {
  return drizzle(
    async (text, values, method) => ({
      rows: await run(text, values, method === 'all' ? 'array' : 'object'),
    }),
    {},
    () => dialect,
  );
}

function queryable(run: Connection['query'], clock: Clock, remember: Remember): Queryable {
  return Object.assign(buildersOf(run), {
    remember,
    rows: run,
    now: () => clock.now(),
    query: <Row>(text: string, values: unknown[] = []) =>
      run(text, values, 'object') as Promise<Row[]>,
  });
}

interface TxState {
  open: boolean;
  failed: boolean;
  listeners: (() => void)[];
  topics: Set<string>;
  remember: Remember;
  extensions: readonly Extension[];
}

function txOf(connection: Connection, state: TxState, instant: Date): Tx {
  const run: Connection['query'] = async (...query) => {
    if (!state.open) throw new Error('This transaction has ended. Was a query not awaited?');
    return connection.query(...query).catch((error: unknown) => {
      state.failed = true;
      throw error;
    });
  };
  const remember: Remember = (topic, read) =>
    state.topics.has(topic) ? read() : state.remember(topic, read);
  return Object.assign(queryable(run, { now: () => instant }, remember), {
    script: connection.script,
    extensions: state.extensions,
    at: (other: Date) => txOf(connection, state, other),
    afterCommit: (listener: () => void) => void state.listeners.push(listener),
    signal: (topic: string) => void state.topics.add(topic),
  });
}

export function createDb(driver: Driver, clock: Clock = { now: () => new Date() }): Db {
  const current = new AsyncLocalStorage<TxState>();
  const signals = createSignals(driver);
  const newReader = createMemories(signals);
  const remember: Remember = (topic, read) => newReader()(topic, read);
  let extensions: readonly Extension[] = [];

  // It would hang PGlite for ever, and can drain PostgreSQL's pool into a deadlock.
  function refuseInsideTransaction(): void {
    if (current.getStore()?.open) throw new Error('Inside a transaction, use its `tx`, not `db`.');
  }

  const run: Connection['query'] = async (text, values, rowMode) => {
    refuseInsideTransaction();
    // It would swallow the writes of other requests on the same connection.
    if (/^\s*(begin|start\s+transaction)\b/i.test(text)) throw new Error('Use db.transaction().');
    return driver.query(text, values, rowMode);
  };

  async function transaction<T>(work: (tx: Tx) => Promise<T>): Promise<T> {
    refuseInsideTransaction();
    const state: TxState = {
      open: true,
      failed: false,
      listeners: [],
      topics: new Set(),
      remember: newReader(),
      extensions,
    };
    const result = await driver.transaction(async (connection) => {
      try {
        const value = await current.run(state, () => work(txOf(connection, state, clock.now())));
        // PostgreSQL would answer the commit with a silent rollback.
        if (state.failed) throw new Error('A failed statement was caught inside a transaction.');
        return value;
      } finally {
        state.open = false;
      }
    });
    withoutDeadlines(() => {
      for (const topic of state.topics) signals.send(topic);
      for (const listener of state.listeners) listener();
    });
    return result;
  }

  return Object.assign(queryable(run, clock, remember), {
    transaction,
    setExtensions: (given: readonly Extension[]) => void (extensions = given),
    onSignal: signals.on,
    ping: driver.ping,
    close: driver.close,
  });
}
