import type { Db, Tx } from '@krapao/db';

/** Demo data is seeded in one transaction. Given this, the library's own transactions join it. */
export const within = (tx: Tx): Tx & Pick<Db, 'transaction'> =>
  Object.assign(Object.create(tx) as Tx, {
    transaction: <T>(run: (inner: Tx) => Promise<T>) => run(tx),
  });
