import type { Tx } from '@krapao/db';
import type { Cluster } from './cluster';

// A replica may still be handed a dead connection just after the restart.
const AFTERMATH_MS = 3000;
const MOST_SILENT_MS = 30_000;

/** The simulation's own way into the product's database, which takes turns with its crashes. */
export interface Database {
  transaction<T>(work: (tx: Tx) => Promise<T>): Promise<T>;
  query<Row>(text: string, values?: unknown[]): Promise<Row[]>;
  crash(): Promise<void>;
  /** Throws unless every replica is serving again in time. */
  failOver(): Promise<void>;
  wasDownSince(time: number): boolean;
}

export function databaseOf({ db, postgres, failover, replicas }: Cluster): Database {
  let last: Promise<unknown> = Promise.resolve();
  let downUntil = 0;
  const inTurn = <T>(work: () => Promise<T>): Promise<T> => (last = last.then(work, work));
  return {
    transaction: (work) => inTurn(() => db.transaction(work)),
    query: (text, values) => inTurn(() => db.query(text, values)),
    crash: () =>
      inTurn(async () => {
        downUntil = Infinity;
        await postgres.crash();
        downUntil = Date.now() + AFTERMATH_MS;
      }),
    async failOver() {
      if (!failover) throw new Error('This cluster cannot fail over.');
      downUntil = Infinity;
      failover.silence();
      const inTime = AbortSignal.timeout(MOST_SILENT_MS);
      for (const replica of replicas) await replica.untilServing(inTime);
      downUntil = Date.now() + AFTERMATH_MS;
    },
    wasDownSince: (time) => time < downUntil,
  };
}
