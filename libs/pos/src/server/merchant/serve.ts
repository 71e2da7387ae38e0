import type { Db } from '@krapao/db';
import { isInMaintenance, parseInput, refusalOf } from '@krapao/http';
import { Lines } from '@krapao/load';
import { checkPayloadLimits, commonErrors } from '@krapao/protocol';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import type { PosContext } from '../ports';
import { awardEndpoints } from './award-endpoints';
import { chargeEndpoints } from './charge-endpoints';
import { type Endpoint, MERCHANT_API } from './endpoint';
import { authenticateKey } from './keys';
import { merchantOpenApi } from './openapi';
import { webhookEndpoints } from './webhook-endpoints';

function answerPlainly(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, code, message, details } = refusalOf(error, request);
  if (details.retryAfterSeconds) void reply.header('retry-after', details.retryAfterSeconds);
  if (status === 401) void reply.header('www-authenticate', 'Bearer');
  void reply.status(status).send({ code, message, details });
}

/** A refund with no amount gives everything back, so a misspelt field must not pass for a missing one. */
const bodyOf = ({ input }: Endpoint, body: unknown = {}): unknown =>
  parseInput(
    z.strictObject(
      Object.fromEntries(Object.keys(input.shape).map((name) => [name, z.optional(z.unknown())])),
    ),
    body,
  );

/** Plain JSON with no envelope, for a store's till or website. */
export function serveMerchantApi(app: FastifyInstance, db: Db, context: PosContext): void {
  const endpoints = [
    ...chargeEndpoints(context),
    ...awardEndpoints(context),
    ...webhookEndpoints(context),
  ];
  // Changes take their store's lock in turn, so a flood from one key waits here, without a connection.
  const turns = new Lines({ atOnce: 4, mostWaiting: 200 });

  app.setErrorHandler(answerPlainly);
  // Many clients name the type of a body that they do not send.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser<string>(
    'application/json',
    { parseAs: 'string' },
    (request, body, done) => (body ? parseJson(request, body, done) : done(null, {})),
  );

  async function answer(
    endpoint: Endpoint,
    { headers, query, body, params }: FastifyRequest,
  ): Promise<unknown> {
    const merchant = await authenticateKey(db, headers.authorization);
    if (await isInMaintenance(db)) throw commonErrors.refusal('maintenance');

    const fields = endpoint.method === 'GET' ? query : bodyOf(endpoint, body);
    const given: unknown = Object.assign({}, fields, params);
    checkPayloadLimits(given);
    const input = parseInput(endpoint.input, given) as never;
    const once = { keys: context.keys, key: headers['idempotency-key']?.toString() };
    return endpoint.output.parse(await endpoint.run({ db, merchant, input }, once));
  }

  for (const endpoint of endpoints) {
    app.route({
      method: endpoint.method,
      url: MERCHANT_API + endpoint.path,
      handler: (request) =>
        turns.run(request.headers.authorization ?? '', () => answer(endpoint, request)),
    });
  }
  const openApi = merchantOpenApi(endpoints);
  app.get(`${MERCHANT_API}/openapi.json`, () => openApi);
  app.all(`${MERCHANT_API}/*`, () => Promise.reject(commonErrors.refusal('not_found')));
}
