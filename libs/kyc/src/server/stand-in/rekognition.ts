import type { Queryable } from '@krapao/db';
import { html, readRecord, writeRecord, type StandIn } from '@krapao/http/stand-in';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod/mini';
import { ACCESS, isSigned, REGION } from './signature';

const NAME = 'rekognition';
const CONTENT_TYPE = 'application/x-amz-json-1.1';
const MAX_IMAGE_BYTES = 5 * 2 ** 20;

const RESULTS = {
  match: 'The same person (98.6)',
  mismatch: 'Another person (12.4)',
  'no-face': 'No face found',
};
type Result = keyof typeof RESULTS;
const choice = z.object({ result: z.enum(Object.keys(RESULTS) as Result[]) });

const image = z.strictObject({ Bytes: z.base64() });
const compareRequest = z.strictObject({
  SourceImage: image,
  TargetImage: image,
  SimilarityThreshold: z._default(z.number().check(z.gte(0), z.lte(100)), 80),
  QualityFilter: z.optional(z.enum(['NONE', 'AUTO', 'LOW', 'MEDIUM', 'HIGH'])),
});

const chosenResult = async (db: Queryable): Promise<Result> =>
  (await readRecord<{ result: Result }>(db, NAME, 'choice'))?.result ?? 'match';

const failure = (__type: string, Message: string): object => ({ __type, Message });

function parseJson(body: unknown): unknown {
  try {
    return JSON.parse(String(body));
  } catch {
    return undefined;
  }
}

/** It looks at no face and keeps no picture: the result is whichever was chosen on the sandbox page. */
async function answer(db: Queryable, request: FastifyRequest): Promise<object> {
  if (!(await isSigned(request))) return failure('InvalidSignatureException', 'Bad signature');
  if (request.headers['x-amz-target'] !== 'RekognitionService.CompareFaces')
    return failure('UnknownOperationException', 'Unknown operation');
  const { data } = compareRequest.safeParse(parseJson(request.body));
  if (!data) return failure('ValidationException', 'The request is malformed');

  for (const { Bytes } of [data.SourceImage, data.TargetImage]) {
    const bytes = Buffer.from(Bytes, 'base64');
    if (bytes.length > MAX_IMAGE_BYTES) return failure('ImageTooLargeException', 'Over 5 MB');
    if (!/^(ffd8ff|89504e47)/.test(bytes.toString('hex', 0, 4)))
      return failure('InvalidImageFormatException', 'Request has invalid image format');
  }
  const result = await chosenResult(db);
  if (result === 'no-face')
    return failure('InvalidParameterException', 'Request has invalid parameters');

  const Face = { BoundingBox: { Left: 0.3, Top: 0.2, Width: 0.4, Height: 0.5 }, Confidence: 99.9 };
  const Similarity = result === 'match' ? 98.6 : 12.4;
  const matches = Similarity >= data.SimilarityThreshold;
  return {
    SourceImageFace: Face,
    FaceMatches: matches ? [{ Similarity, Face }] : [],
    UnmatchedFaces: matches ? [] : [Face],
  };
}

export const rekognitionStandIn: StandIn = {
  name: NAME,
  title: 'Face comparison',
  realKey: 'REKOGNITION_ACCESS_KEY_ID',
  env: (url) => ({
    REKOGNITION_ACCESS_KEY_ID: ACCESS.accessKeyId,
    REKOGNITION_SECRET_ACCESS_KEY: ACCESS.secretAccessKey,
    REKOGNITION_REGION: REGION,
    REKOGNITION_URL: `${url}/`,
  }),

  service(app, db) {
    app.removeAllContentTypeParsers();
    app.addContentTypeParser(CONTENT_TYPE, { parseAs: 'string' }, (_request, body, done) =>
      done(null, body),
    );
    app.post('/', { bodyLimit: 3 * MAX_IMAGE_BYTES }, async (request, reply) => {
      const body = await answer(db, request);
      return reply
        .status('__type' in body ? 400 : 200)
        .type(CONTENT_TYPE)
        .send(JSON.stringify(body));
    });
  },

  controls(app, db) {
    app.post('/api/face-result', async ({ body }, reply) => {
      const { data } = choice.safeParse(body);
      if (!data) return reply.status(400).send({ results: Object.keys(RESULTS) });
      await writeRecord(db, NAME, 'choice', data);
      return reply.redirect('/sandbox/', 303);
    });
  },

  async panel(db) {
    const chosen = await chosenResult(db);
    const options = Object.entries(RESULTS).map(
      ([value, label]) =>
        html`<option value="${value}" ${value === chosen && 'selected'}>${label}</option>`,
    );
    return html`<form method="post" action="/sandbox/api/face-result">
      <label
        >Each comparison finds
        <select name="result">
          ${options}
        </select></label
      >
      <button>Set result</button>
    </form>`;
  },
};
