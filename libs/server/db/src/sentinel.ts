import pg from 'pg';
import type { Driver } from './driver';

const CHANNEL = 'krapao';
const TICK_MS = 1000;
const TICKS_BETWEEN_PINGS = 3;
/** Counted in ticks, so that a stall of our own is not taken for the database's silence. */
const SILENT_TICKS = 7;

export interface Sentinel extends Pick<Driver, 'ping' | 'broadcast' | 'onBroadcast'> {
  close(): void;
}

const ignore = (): void => undefined;

/** Fails whatever waits on the connection. Ending it politely would wait for a silent server. */
export function cut(client: pg.Client): void {
  client.connection.stream.destroy();
}

/**
 * One connection outside the pool, opened when first needed. It answers the health check, carries
 * broadcasts, and notices a failover: the old server's connections then say nothing, and never close.
 */
export function createSentinel(config: pg.ClientConfig, onSilence: () => void): Sentinel {
  let open: { client: pg.Client; ready: Promise<unknown> } | undefined;
  let timer: NodeJS.Timeout | undefined;
  let ticksUnanswered = 0;
  let isClosed = false;
  let listener: (message?: string) => void = ignore;

  function drop(client = open?.client): void {
    if (open?.client === client) open = undefined;
    if (client) cut(client);
  }

  function connect(): NonNullable<typeof open> {
    const client = new pg.Client({ ...config, pipeline: true });
    client.on('error', () => drop(client)).on('notification', ({ payload }) => listener(payload));
    const ready = client.connect().then(() => client.query(`listen ${CHANNEL}`));
    ready.then(
      () => listener(),
      () => drop(client),
    );
    timer ??= setInterval(tick, TICK_MS).unref();
    return { client, ready };
  }

  async function send(text: string, values?: string[]): Promise<boolean> {
    if (isClosed) return false;
    const { client, ready } = (open ??= connect());
    try {
      await ready;
      await client.query(text, values);
      ticksUnanswered = 0;
      return true;
    } catch {
      return false;
    }
  }

  const ping = (): Promise<boolean> => send('select 1');

  function tick(): void {
    ticksUnanswered++;
    if (ticksUnanswered >= TICKS_BETWEEN_PINGS + SILENT_TICKS) {
      // One that is refused is not silent: a full server leaves the pool's connections sound.
      if (open) onSilence();
      drop();
      ticksUnanswered = 0;
    }
    if (!open || ticksUnanswered === TICKS_BETWEEN_PINGS) void ping();
  }

  return {
    ping,
    broadcast: (message) => void send('select pg_notify($1, $2)', [CHANNEL, message]),
    onBroadcast(given) {
      listener = given;
      void ping();
    },
    close() {
      isClosed = true;
      clearInterval(timer);
      drop();
    },
  };
}
