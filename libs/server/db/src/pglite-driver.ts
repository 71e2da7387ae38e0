import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import type { PGlite, Transaction } from '@electric-sql/pglite';
import { TYPE_PARSERS, type Connection, type Driver } from './driver';

function connectionOf(client: PGlite | Transaction): Connection {
  return {
    async query(text, values, rowMode) {
      return (await client.query(text, values, { rowMode, parsers: TYPE_PARSERS })).rows;
    },
    async script(text) {
      await client.exec(text);
    },
  };
}

export function pgliteDriver(pglite: PGlite): Driver {
  return {
    query: connectionOf(pglite).query,
    transaction: (work) => pglite.transaction((tx) => work(connectionOf(tx))),
    // It lives in this process, and has no other replica.
    ping: async () => !pglite.closed,
    broadcast: () => undefined,
    onBroadcast: () => undefined,
    close: () => pglite.close(),
  };
}

/** Two processes on one directory corrupt it silently: hold `lockFolder` first. */
export async function openPglite(directory: string): Promise<Driver> {
  // Loaded on demand, so that a production replica does not carry it.
  const { PGlite } = await import('@electric-sql/pglite');
  if (!existsSync(directory)) {
    // Made aside and renamed, so that a kill during the first start leaves nothing half made.
    const unfinished = `${directory}.new`;
    await rm(unfinished, { recursive: true, force: true });
    await (await PGlite.create(unfinished)).close();
    await rename(unfinished, directory);
  }
  return pgliteDriver(await PGlite.create(directory));
}
