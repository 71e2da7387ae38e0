import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface Failover {
  /** The same database, by way of the relay. */
  url: string;
  /** As when a standby takes over: open connections say nothing and never close, and new ones work. */
  silence(): void;
  stop(): void;
}

/** A relay on loopback, in front of a test's own PostgreSQL. */
export async function startFailover(databaseUrl: string): Promise<Failover> {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const links = new Map<Socket, Socket>();
  const relay = createServer({ noDelay: true }, (client) => {
    const server = connect({ ...target, noDelay: true });
    links.set(client, server);
    client.on('error', () => undefined).on('close', () => links.delete(client) && server.destroy());
    server.on('error', () => client.destroy());
    client.pipe(server).pipe(client);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  url.port = String((relay.address() as AddressInfo).port);

  return {
    url: url.href,
    silence() {
      for (const [client, server] of links) {
        server.unpipe(client).destroy();
        client.unpipe(server).resume();
      }
    },
    stop() {
      relay.close();
      for (const client of links.keys()) client.destroy();
    },
  };
}
