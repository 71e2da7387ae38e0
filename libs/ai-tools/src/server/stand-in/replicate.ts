import { randomUUID } from 'node:crypto';
import { readRecord, writeRecord, type StandIn } from '@krapao/http/stand-in';
import type { FastifyReply, FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import type { Size } from '../../contract';
import { marked, sceneOf } from '../sandbox-picture';
import { ASPECT_RATIOS, between, sizeOfRatio, wholeBetween } from './picture-fields';
import { mishapIn, receive, requestsPanel } from './play';

const NAME = 'replicate';
const TOKEN = 'sandbox-replicate-token';
const PREDICTIONS = 'replicate-prediction';
const LIGHTNING = '5599ed30703defd1d160a25a63321b4dec97101d98b4674bcc56e41f62f35637';

const shared = {
  prompt: z.string().check(z.minLength(1)),
  num_outputs: z._default(wholeBetween(1, 4), 1),
  seed: z.optional(z.int()),
};
const side = z._default(wholeBetween(256, 1280), 1024);

const fluxRequest = z.strictObject({
  input: z.strictObject({
    ...shared,
    aspect_ratio: z.optional(z.enum(ASPECT_RATIOS)),
    num_inference_steps: z.optional(wholeBetween(1, 4)),
    output_format: z._default(z.enum(['webp', 'jpg', 'png']), 'webp'),
    output_quality: z.optional(wholeBetween(0, 100)),
    go_fast: z.optional(z.boolean()),
  }),
});

const lightningRequest = z.strictObject({
  version: z.literal(LIGHTNING),
  input: z.strictObject({
    ...shared,
    width: side,
    height: side,
    negative_prompt: z.optional(z.string()),
    num_inference_steps: z.optional(wholeBetween(1, 10)),
    guidance_scale: z.optional(between(0, 50)),
  }),
});

interface Prediction {
  size: Size;
  format: 'webp' | 'jpg' | 'png';
  variation: string;
  /** Those that passed the safety check. */
  pictures: number;
}

const refuse = (reply: FastifyReply, status: number, detail: string): FastifyReply =>
  reply.status(status).send({ status, detail });

export const replicateStandIn: StandIn = {
  name: NAME,
  title: 'Replicate',
  realKey: 'REPLICATE_API_TOKEN',
  env: (url) => ({ REPLICATE_API_TOKEN: TOKEN, REPLICATE_URL: url, REPLICATE_POLL_MS: '50' }),
  service(app, db) {
    app.addHook('onRequest', async ({ headers, url }, reply) =>
      headers.authorization === `Bearer ${TOKEN}` || url.includes('/delivery/')
        ? undefined
        : refuse(reply, 401, 'You did not pass a valid authentication token.'),
    );

    app.get('/v1/account', () => ({ type: 'organization', username: 'sandbox' }));

    // It answers as if the wait had run out, so that the adapter has to poll.
    const predict =
      (schema: typeof fluxRequest | typeof lightningRequest) =>
      async ({ body }: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> => {
        const { data, error } = schema.safeParse(body);
        if (!data) return refuse(reply, 422, error.message);
        const { input } = data;
        if (await receive(db, NAME, body as object, input.prompt, reply)) return reply;
        const mishap = mishapIn(input.prompt);
        const id = randomUUID();
        const prediction: Prediction = {
          ...('width' in input
            ? { size: { width: input.width, height: input.height }, format: 'png' }
            : { size: sizeOfRatio(input.aspect_ratio), format: input.output_format }),
          variation: input.prompt + (input.seed ?? id),
          pictures: mishap === 'refuse' ? 0 : input.num_outputs - Number(mishap === 'partial'),
        };
        await writeRecord(db, PREDICTIONS, id, prediction);
        return reply.status(201).send({ id, status: 'starting', output: null });
      };
    app.post('/v1/models/black-forest-labs/flux-schnell/predictions', predict(fluxRequest));
    app.post('/v1/predictions', predict(lightningRequest));

    app.get<{ Params: { id: string } }>(
      '/v1/predictions/:id',
      async ({ params: { id }, host }, reply) => {
        const prediction = await readRecord<Prediction>(db, PREDICTIONS, id);
        if (!prediction) return refuse(reply, 404, 'The requested resource could not be found.');
        if (prediction.pictures === 0)
          return { id, status: 'failed', error: 'All generated images contained NSFW content.' };
        const output = Array.from(
          { length: prediction.pictures },
          (_, index) => `http://${host}${app.prefix}/delivery/${id}/${index}`,
        );
        return { id, status: 'succeeded', output };
      },
    );
    app.get<{ Params: { id: string; index: string } }>(
      '/delivery/:id/:index',
      async ({ params: { id, index } }, reply) => {
        const prediction = await readRecord<Prediction>(db, PREDICTIONS, id);
        if (!prediction) return refuse(reply, 404, 'The file was not found.');
        const { size, format, variation } = prediction;
        const picture = marked(sceneOf(variation + index, size), size).removeAlpha();
        return picture.toFormat(format === 'jpg' ? 'jpeg' : format).toBuffer();
      },
    );
  },
  panel: (db) => requestsPanel(db, NAME, ['refuse', 'partial']),
};
