import { setTimeout as sleep } from 'node:timers/promises';
import { aiToolsStandIns } from '@krapao/ai-tools/server/stand-in';
import { wePayStandIn } from '@krapao/bills/server/stand-in';
import type { Db } from '@krapao/db';
import { openTestDb } from '@krapao/db/testing';
import type { Env, RouteContext } from '@krapao/http';
import { mountStandIns } from '@krapao/http/stand-in';
import { paymentsStandIns } from '@krapao/payments/server/stand-in';
import { freePort, startSharedPostgres } from '@krapao/testing';
import { walletStandIns } from '@krapao/wallet/server/stand-in';
import Fastify from 'fastify';
import { type LineWatch, serveLine } from './line';
import { rehearsalOf } from './rehearsal';

const STAND_INS = [...paymentsStandIns, ...walletStandIns, wePayStandIn, ...aiToolsStandIns];

const FORM = 'application/x-www-form-urlencoded';

export interface Providers {
  /** Points a replica's adapters here. */
  env: Env;
  /** The providers' own books, which a crash of ours leaves alone. */
  db: Db;
  line: LineWatch;
  /** Drives a stand-in, as the sandbox page would. */
  control(path: string, body: object): Promise<void>;
  /** What the sandbox would show at that path, such as a bank's slip. */
  read(path: string): Promise<Buffer>;
  stop(): Promise<void>;
}

/** The stand-ins, outside every replica. A callback goes to `anyReplica`, until one takes it. */
export async function startProviders(anyReplica: () => string): Promise<Providers> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const { module, env: sandboxEnv } = mountStandIns(STAND_INS, url, {});
  const { env, toSandbox } = rehearsalOf(sandboxEnv);
  const stopPostgres = await startSharedPostgres();
  const db = await openTestDb([module], { engine: 'postgres' });
  await db.query('create index on sandbox.records using gin (body jsonb_path_ops)');

  const app = Fastify({
    rewriteUrl: (request) => toSandbox(request.url ?? ''),
    forceCloseConnections: true,
  });
  // An upload holds no key, and would not survive JSON.
  const swapped = <T>(part: T): T =>
    !part || part instanceof FormData || Buffer.isBuffer(part)
      ? part
      : JSON.parse(toSandbox(JSON.stringify(part)));
  app.addHook('onRequest', async (request) => void (request.headers = swapped(request.headers)));
  app.addHook('preValidation', async (request) => void (request.body = swapped(request.body)));
  await app.register(async (scope) => module.routes?.(scope, { db } as RouteContext));
  const line = serveLine(app);
  await app.register(async (scope) => {
    scope.addContentTypeParser(
      FORM,
      { parseAs: 'string' },
      async (_request: unknown, body: string) => body,
    );
    scope.post('/api/*', async (request, reply) => {
      const isForm = request.headers['content-type'] === FORM;
      const headers = { 'content-type': isForm ? FORM : 'application/json' };
      for (
        const body = isForm ? String(request.body) : JSON.stringify(request.body);
        ;
        await sleep(200)
      ) {
        const options = { method: 'POST', headers, body };
        const answer = await fetch(anyReplica() + request.url, options).catch(() => undefined);
        await answer?.body?.cancel();
        if (answer && answer.status < 500) return reply.status(answer.status).send();
      }
    });
  });
  await app.listen({ host: '127.0.0.1', port });

  return {
    line,
    db,
    env: {
      ...env,
      LINE_CHANNEL_ACCESS_TOKEN: 'a-token-for-the-cluster',
      LINE_MESSAGING_URL: `${url}/line`,
      LINE_DATA_URL: `${url}/line`,
    },
    async control(path, payload) {
      const answer = await app.inject({ method: 'POST', url: `/sandbox/${path}`, payload });
      if (answer.statusCode >= 400) throw new Error(`${path}: ${answer.body}`);
    },
    read: async (path) => (await app.inject(`/sandbox/${path}`)).rawPayload,
    async stop() {
      await app.close();
      await db.close();
      await stopPostgres?.();
    },
  };
}
