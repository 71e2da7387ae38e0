import { countAgainstLimit, type RouteContext } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { commonErrors, HEADERS, type Reply } from '@krapao/protocol';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { mediaErrors, type Picture, type StoredDocument, uploadPath } from '../../contract';
import type { Library } from '../library';
import { documentOf, pictureOf } from '../links';
import { admit, type Offered, requireSize, type Uploader } from '../uploader';
import { createInFlight, type InFlight } from './in-flight';

const UPLOADS = { name: 'uploads', max: 300, windowSeconds: 60 };

type Upload = FastifyRequest<{ Params: { purpose: string } }>;

/** What both ways of uploading share, so that they have the same checks and limits. */
export interface Receiver {
  admit(request: Upload): Promise<Uploader>;
  inFlight: InFlight;
  store(
    request: Upload,
    uploader: Uploader,
    source: AsyncIterable<Buffer>,
  ): Promise<Reply<Picture | StoredDocument>>;
}

export function createReceiver(
  context: RouteContext,
  { keys, library, purposes }: { keys: Keys; library: Library; purposes(): Offered[] },
): Receiver {
  const { db } = context;
  const inFlight = createInFlight();
  return {
    inFlight,
    admit: ({ params, headers }) =>
      admit(
        context,
        purposes().find(({ name }) => name === params.purpose),
        headers,
      ),
    async store({ headers }, uploader, arriving) {
      const { purpose, subject, memberId } = uploader;
      await countAgainstLimit(db, subject, UPLOADS);
      const key = headers[HEADERS.idempotencyKey];
      if (!key) throw commonErrors.refusal('idempotency_key_required');
      requireSize(purpose, Number(headers['content-length'] ?? 0));

      const file = await inFlight(uploader, arriving, (source) =>
        library.save(db, { purpose, memberId, key: `${subject} ${key}`, source }),
      );
      const data = ('kind' in purpose ? documentOf : pictureOf)(keys, file, db.now());
      return { status_code: '200', message: 'success', data };
    },
  };
}

/** A refusal leaves the connection open, since it has yet to carry the answer. */
async function* bodyOf({ raw }: Upload): AsyncIterable<Buffer> {
  try {
    yield* raw.iterator({ destroyOnReturn: false });
  } catch {
    // The sender went away, which is no fault of ours.
    throw mediaErrors.refusal('picture_damaged');
  }
}

export function serveUploads(app: FastifyInstance, receiver: Receiver): void {
  // Whatever type the sender claims, the body stays a stream.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));
  app.post(uploadPath(':purpose'), (request: Upload, reply) =>
    receiver
      .admit(request)
      .then((uploader) => receiver.store(request, uploader, bodyOf(request)))
      .catch((error: unknown) => {
        if (mediaErrors.is(error, 'upload_stalled')) void reply.header('connection', 'close');
        throw error;
      })
      // A browser reads no answer until it has sent everything, so the rest is let through unread.
      .finally(() => request.raw.resume()),
  );
}
