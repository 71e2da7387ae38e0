import { ReadableStream } from 'node:stream/web';
import { countAgainstLimit } from '@krapao/http';
import { Refusal } from '@krapao/protocol';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { mediaErrors, resumablePath } from '../../contract';
import { contentOf, type Keeping } from '../resumable/parts';
import { discardUpload, requireUpload } from '../resumable/unfinished';
import type { Uploader } from '../uploader';
import type { Receiver } from './upload';

const STEPS = { name: 'upload-steps', max: 900, windowSeconds: 60 };
const TUS_HEADER = /^(tus-|upload-|content-(type|length)$)/;
const ANSWERED_HEADER = /^(tus-|upload-|location$|cache-control$)/;

type Step = FastifyRequest<{ Params: { purpose: string; id?: string } }>;

/** A cut connection is the body's end, so that what has come is kept. */
async function* arrivedOf(source: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  try {
    yield* source;
  } catch {
    return;
  }
}

function webRequestOf(request: Step, body: ReadableStream | undefined): Request {
  const headers = Object.entries(request.headers).filter(([name]) => TUS_HEADER.test(name));
  const init = { method: request.method, headers, body, duplex: 'half' };
  return new Request(new URL(request.url, 'http://localhost'), init as RequestInit);
}

/** The file itself is at fault, and another try would end the same. */
const isFinal = (error: unknown): boolean =>
  error instanceof Refusal &&
  ([413, 415].includes(error.status) || error.code.endsWith('_damaged'));

/** A browser reads no answer until it has sent everything, so the rest is let through unread. */
function drain({ raw }: Step): void {
  raw.removeAllListeners('readable').resume();
}

/** Uploads by tus, and a POST to a whole one, which is answered as a one-request upload is. */
export function serveResumable(app: FastifyInstance, keeping: Keeping, receiver: Receiver): void {
  const { db } = keeping;

  async function step(request: Step, reply: FastifyReply): Promise<string> {
    const uploader = await receiver.admit(request);
    await countAgainstLimit(db, uploader.subject, STEPS);
    // Seldom needed, so it stays out of the server's start.
    const { answerTus } = await import('../resumable/answer-tus');
    const answerWith = (body?: ReadableStream): Promise<Response> =>
      answerTus(keeping, uploader, webRequestOf(request, body));
    const answer = await (['HEAD', 'DELETE'].includes(request.method)
      ? answerWith()
      : receiver.inFlight(uploader, request.raw.iterator({ destroyOnReturn: false }), (source) =>
          answerWith(ReadableStream.from(arrivedOf(source))),
        ));
    for (const [name, value] of answer.headers) {
      if (ANSWERED_HEADER.test(name)) void reply.header(name, value);
    }
    void reply.code(answer.status);
    return answer.text();
  }

  /** Read only for a new key, so a repeat gets its file though the upload has gone. */
  async function* wholeOf(uploader: Uploader, id: string): AsyncIterable<Buffer> {
    const upload = await requireUpload(db, uploader, id);
    if (upload.received < upload.bytes) throw mediaErrors.refusal('file_not_found');
    yield* contentOf(keeping, upload);
  }

  async function finish(request: Step): ReturnType<Receiver['store']> {
    const uploader = await receiver.admit(request);
    const { id = '' } = request.params;
    const discard = (): Promise<void> => discardUpload(db, uploader.subject, id);
    try {
      const stored = await receiver.store(request, uploader, wholeOf(uploader, id));
      await discard();
      return stored;
    } catch (error) {
      if (isFinal(error)) await discard();
      throw error;
    }
  }

  const url = resumablePath(':purpose');
  const handler: typeof step = (request, reply) =>
    step(request, reply).finally(() => drain(request));
  app.post(url, handler);
  app.route({ method: ['HEAD', 'PATCH', 'DELETE'], url: `${url}/:id`, handler });
  app.post(`${url}/:id`, finish);
}
