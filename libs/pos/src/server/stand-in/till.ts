import { randomUUID } from 'node:crypto';
import type { Db } from '@krapao/db';
import { html, readRecord, readRecords, type StandIn, writeRecord } from '@krapao/http/stand-in';
import { parseAmount } from '@krapao/thai';
import type { FastifyInstance } from 'fastify';
import { Webhook } from 'standardwebhooks';
import { demoKey, visitStore } from './demo-store';
import { type Heard, renderTill, type TillCharge } from './till-page';

type Fields = Record<string, string | undefined>;
type Answer = Record<string, unknown>;

const SHOWN_CHARGES = 10;

function controls(app: FastifyInstance, db: Db): void {
  /** One request to the merchant API, as any till would make it. */
  async function ask(
    method: 'GET' | 'POST' | 'PUT',
    path: string,
    payload?: object,
  ): Promise<Answer> {
    const headers = {
      authorization: `Bearer ${await demoKey(db)}`,
      'idempotency-key': randomUUID(),
    };
    return (await app.inject({ method, url: `/merchant/v1${path}`, headers, payload })).json();
  }

  async function listen(origin: string): Promise<Answer> {
    const { secret, ...answer } = await ask('PUT', '/webhook', {
      url: `${origin}/sandbox/services/till/webhook`,
    });
    await writeRecord(db, 'till', 'secret', { secret });
    return answer;
  }

  const actions: Record<string, (fields: Fields, origin: string) => Promise<Answer>> = {
    charge: ({ amount = '', reference }) =>
      ask('POST', '/charges', { amountSatang: parseAmount(amount), reference }),
    cancel: ({ id = '' }) => ask('POST', `/charges/${encodeURIComponent(id)}/cancel`),
    refund: ({ id = '' }) => ask('POST', `/charges/${encodeURIComponent(id)}/refund`),
    award: ({ amount = '', mobile, receipt }) =>
      ask('POST', '/awards', { amountSatang: parseAmount(amount), mobile, receipt }),
    listen: (_fields, origin) => listen(origin),
  };
  for (const [name, act] of Object.entries(actions)) {
    app.post<{ Body?: Fields }>(`/till/${name}`, async ({ body = {}, socket }, reply) => {
      const answer = await act(body, `http://127.0.0.1:${socket.localPort}`);
      return reply.redirect(
        `/sandbox/till?${new URLSearchParams({ said: JSON.stringify(answer, null, 1) })}`,
        303,
      );
    });
  }

  app.get<{ Querystring: Fields }>('/till', async ({ query }, reply) => {
    const { items = [] } = (await ask('GET', '/charges')) as { items?: TillCharge[] };
    const heard = (await readRecords<Heard>(db, 'till-webhook')).map(({ body }) => body);
    return reply
      .type('text/html; charset=utf-8')
      .send(renderTill(items.slice(0, SHOWN_CHARGES), heard, query.said).markup);
  });

  app.get('/api/merchant-key', async () => ({ key: await demoKey(db) }));
  app.get<{ Querystring: Fields }>('/store/visit', ({ query }, reply) =>
    visitStore(db, reply, query),
  );
}

/** Plays a store's own till, and the phone of a customer who stands at it. */
export const tillStandIn: StandIn = {
  name: 'till',
  title: 'Pay a store',
  realKey: 'WITHOUT_SANDBOX_TILL',
  env: () => ({ WEBHOOKS_REACH_LOOPBACK: 'true' }),
  controls,

  service(app, db) {
    // The signature is of the body as it was sent.
    app.removeAllContentTypeParsers();
    app.addContentTypeParser('*', { parseAs: 'string' }, (_request, body, done) =>
      done(null, body),
    );
    app.post<{ Body: string }>('/webhook', async ({ body, headers }, reply) => {
      const { secret = '' } = (await readRecord<{ secret?: string }>(db, 'till', 'secret')) ?? {};
      let event: { type: string; data: TillCharge };
      try {
        event = new Webhook(secret).verify(body, headers as Record<string, string>) as typeof event;
      } catch {
        return reply.status(400).send();
      }
      await writeRecord(db, 'till-webhook', String(headers['webhook-id']), {
        type: event.type,
        reference: event.data.reference,
      });
      return reply.status(204).send();
    });
  },

  panel: async () =>
    html`<p>
        The first two open a bill of ฿120 as demo-verified, and play the phone’s GPS for 15 minutes.
        The server checks that position as it would any other.
      </p>
      <ul class="choices">
        <li>
          <a href="/sandbox/store/visit"
            ><b>Pay at the store</b><small>The payment goes through</small></a
          >
        </li>
        <li>
          <a href="/sandbox/store/visit?far"
            ><b>Pay from 5 km away</b><small>The GPS check refuses it</small></a
          >
        </li>
        <li>
          <a href="/sandbox/till"
            ><b>Open the till</b><small>Charges and points, by the merchant API</small></a
          >
        </li>
      </ul>`,
};
