import { randomBytes } from 'node:crypto';
import type { Db } from '@krapao/db';
import { readRecord, readRecords, writeRecord, type StandIn } from '@krapao/http/stand-in';
import type { FastifyReply, FastifyRequest } from 'fastify';
import sharp, { type FormatEnum } from 'sharp';
import { isUnsafe } from '../picture-fields';
import { mishapIn, receive, requestsPanel } from '../play';
import { ANSWERS_LATER, ENDPOINTS } from './endpoints';
import { coverageOf, paint, type Order } from './paint';

const NAME = 'stability';
const KEY = 'sandbox-stability-key';
const RESULTS = 'stability-result';
const MAX_BYTES = 10 * 2 ** 20;

interface Result {
  format: string;
  base64: string;
  finishReason: string;
  wasAsked?: true;
}

const refuse = (reply: FastifyReply, status: number, name: string, error = name): FastifyReply =>
  reply.status(status).send({ id: randomBytes(16).toString('hex'), name, errors: [error] });

const deliver = (reply: FastifyReply, { format, base64, finishReason }: Result): FastifyReply =>
  reply
    .type(`image/${format}`)
    .header('finish-reason', finishReason)
    .send(Buffer.from(base64, 'base64'));

async function readForm({
  body,
  headers,
}: FastifyRequest): Promise<Pick<Order, 'fields' | 'files'>> {
  const type = { 'content-type': headers['content-type'] ?? '' };
  const form: Pick<Order, 'fields' | 'files'> = { fields: {}, files: {} };
  for (const [name, part] of await new Response(body as BodyInit, { headers: type }).formData()) {
    if (typeof part === 'string') form.fields[name] = part;
    else {
      const content = Buffer.from(await part.arrayBuffer());
      const { width, height, format } = await sharp(content).metadata();
      if (!['jpeg', 'png', 'webp'].includes(format)) throw new TypeError(format);
      form.files[name] = { content, width, height };
    }
  }
  return form;
}

async function describe({ endpoint, fields, files }: Order): Promise<object> {
  const sizes = Object.entries(files).map(([name, file]) => [name, `${file.width}x${file.height}`]);
  const covers = files.image && files.mask && (await coverageOf(files.image, files.mask));
  return { endpoint, fields, files: Object.fromEntries(sizes), covers };
}

async function make(order: Order, isFiltered: boolean): Promise<Result> {
  const format = (order.fields.output_format ?? 'png') as keyof FormatEnum;
  const content = await (await paint(order)).toFormat(format).toBuffer();
  const shown = isFiltered ? await sharp(content).blur(12).toBuffer() : content;
  const finishReason = isFiltered ? 'CONTENT_FILTERED' : 'SUCCESS';
  return { format, finishReason, base64: shown.toString('base64') };
}

function handler(db: Db): (request: FastifyRequest, reply: FastifyReply) => Promise<unknown> {
  // `[sandbox:partial]` filters the first of each four such calls.
  let partialCalls = 0;
  return async (request, reply) => {
    const endpoint = (request.params as { '*': string })['*'];
    const schema = Object.hasOwn(ENDPOINTS, endpoint) ? ENDPOINTS[endpoint] : undefined;
    if (!schema) return refuse(reply, 404, 'not_found');
    const isLater = ANSWERS_LATER.includes(endpoint);
    if (!isLater && request.headers.accept !== 'image/*')
      return refuse(reply, 400, 'bad_request', 'accept: this stand-in gives only image/*');
    const form = await readForm(request).catch(() => undefined);
    if (!form) return refuse(reply, 400, 'bad_request', 'expected a form with JPEG, PNG or WebP');
    const [issue] = schema.safeParse({ ...form.fields, ...form.files }).error?.issues ?? [];
    if (issue) return refuse(reply, 400, 'bad_request', `${issue.path.join()}: ${issue.message}`);
    if (/(?!\p{Script=Latin})\p{Letter}/u.test(Object.values(form.fields).join()))
      return refuse(reply, 422, 'invalid_language');

    const { prompt = form.fields.background_prompt ?? '', seed } = form.fields;
    const mishap = mishapIn(prompt);
    if (mishap === 'block') return refuse(reply, 403, 'content_moderation');
    const variation = endpoint + prompt + (Number(seed) || Math.random());
    const order = { ...form, endpoint, variation };
    if (await receive(db, NAME, await describe(order), prompt, reply)) return reply;
    const source = form.files.image ?? form.files.subject_image;
    const isFiltered =
      mishap === 'refuse' ||
      (mishap === 'partial' && partialCalls++ % 4 === 0) ||
      (source !== undefined && (await isUnsafe(source.content)));
    const result = await make(order, isFiltered);
    if (!isLater) return deliver(reply, result);
    const id = randomBytes(32).toString('hex');
    await writeRecord(db, RESULTS, id, result);
    return { id };
  };
}

export const stabilityStandIn: StandIn = {
  name: NAME,
  title: 'Stability',
  realKey: 'STABILITY_API_KEY',
  env: (url) => ({ STABILITY_API_KEY: KEY, STABILITY_URL: url, STABILITY_POLL_MS: '50' }),
  service(app, db) {
    app.addHook('onRequest', async ({ headers }, reply) => {
      if (headers.authorization !== `Bearer ${KEY}`) return refuse(reply, 401, 'unauthorized');
      const isTooLarge = Number(headers['content-length']) > MAX_BYTES;
      return isTooLarge ? refuse(reply, 413, 'payload_too_large') : undefined;
    });
    const parsing = { parseAs: 'buffer', bodyLimit: MAX_BYTES } as const;
    app.addContentTypeParser('multipart/form-data', parsing, (_request, body, done) =>
      done(null, body),
    );
    app.get('/v1/user/balance', () => ({ credits: 1000 }));
    app.post('/v2beta/stable-image/*', { bodyLimit: MAX_BYTES }, handler(db));
    app.get<{ Params: { id: string } }>(
      '/v2beta/results/:id',
      async ({ params: { id } }, reply) => {
        const result = await readRecord<Result>(db, RESULTS, id);
        if (!result) return refuse(reply, 404, 'generation_not_found');
        if (result.wasAsked) return deliver(reply, result);
        await writeRecord(db, RESULTS, id, { ...result, wasAsked: true });
        return reply.status(202).send({ id, status: 'in-progress' });
      },
    );
  },
  controls(app, db) {
    app.get('/api/stability', async () => (await readRecords(db, NAME)).map(({ body }) => body));
  },
  panel: (db) => requestsPanel(db, NAME, ['block', 'refuse', 'partial']),
};
