import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface HeardRequest {
  method: string;
  /** With its query. */
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

/** A provider that says whatever a test tells it to, where a stand-in plays by the rules. */
export interface Replay {
  url: string;
  /** Since the last `answerWith`. */
  heard: HeardRequest[];
  /** Anything but a `Response` is sent as JSON. */
  answerWith(answer: (request: HeardRequest) => unknown): void;
  stop(): void;
}

export async function startReplay(): Promise<Replay> {
  const heard: HeardRequest[] = [];
  let answer: (request: HeardRequest) => unknown = () => new Response(null, { status: 404 });

  const server = createServer((incoming, reply) => {
    async function respond(): Promise<void> {
      const { method = '', url: path = '', headers } = incoming;
      const request = { method, path, headers, body: await text(incoming) };
      heard.push(request);
      const given = await answer(request);
      const response = given instanceof Response ? given : Response.json(given);
      reply.writeHead(response.status, Object.fromEntries(response.headers));
      reply.end(Buffer.from(await response.arrayBuffer()));
    }
    void respond();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    heard,
    answerWith(next) {
      heard.length = 0;
      answer = next;
    },
    stop: () => server.close().closeAllConnections(),
  };
}
