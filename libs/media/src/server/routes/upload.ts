import type { Db } from '@krapao/db';
import { appSettings, countAgainstLimit, type RouteContext } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { commonErrors, HEADERS, type Reply } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import {
  mediaErrors,
  uploadPath,
  type DocumentPurpose,
  type Picture,
  type Purpose,
  type StoredDocument,
} from '../../contract';
import { requireDocumentSize } from '../documents/spool';
import type { Library } from '../library';
import { documentOf, pictureOf } from '../links';
import { requirePhotoSize } from '../pictures/spool';

const UPLOADS = { name: 'uploads', max: 300, windowSeconds: 60 };

export type Offered = (Purpose | DocumentPurpose) & {
  memberOfPass?(db: Db, pass: string): Promise<string>;
};

type Upload = FastifyRequest<{ Params: { purpose: string } }>;

/** A refusal leaves the connection open, since it has yet to carry the answer. */
async function* bodyOf({ raw }: Upload): AsyncIterable<Buffer> {
  try {
    yield* raw.iterator({ destroyOnReturn: false });
  } catch {
    // The sender went away, which is no fault of ours.
    throw mediaErrors.refusal('picture_damaged');
  }
}

export function serveUploads(
  app: FastifyInstance,
  { db, authenticate }: RouteContext,
  { keys, library, purposes }: { keys: Keys; library: Library; purposes(): Offered[] },
): void {
  async function admit(
    { headers }: Upload,
    { uploadedBy, memberOfPass }: Offered,
  ): Promise<{ subject: string; memberId: string | null }> {
    if (typeof uploadedBy !== 'string') {
      const { staffId } = await authenticate(headers, 'staff', uploadedBy);
      return { subject: `staff:${staffId}`, memberId: null };
    }
    if (await readSetting(db, appSettings.maintenance)) throw commonErrors.refusal('maintenance');
    const memberId =
      uploadedBy === 'pass'
        ? await memberOfPass?.(db, headers.authorization?.replace(/^Bearer /, '') ?? '')
        : (await authenticate(headers, 'member')).memberId;
    if (!memberId) throw commonErrors.refusal('forbidden');
    return { subject: `member:${memberId}`, memberId };
  }

  async function receive(request: Upload): Promise<Reply<Picture | StoredDocument>> {
    const purpose = purposes().find(({ name }) => name === request.params.purpose);
    if (!purpose) throw commonErrors.refusal('not_found');
    const { subject, memberId } = await admit(request, purpose);
    await countAgainstLimit(db, subject, UPLOADS);
    const key = request.headers[HEADERS.idempotencyKey];
    if (!key) throw commonErrors.refusal('idempotency_key_required');
    const bytes = Number(request.headers['content-length'] ?? 0);
    if ('kind' in purpose) requireDocumentSize(purpose.kind, bytes);
    else requirePhotoSize(bytes);

    const upload = { purpose, memberId, key: `${subject} ${key}`, source: bodyOf(request) };
    const file = await library.save(db, upload);
    return {
      status_code: '200',
      message: 'success',
      data: ('kind' in purpose ? documentOf : pictureOf)(keys, file, db.now()),
    };
  }

  // Whatever type the sender claims, the body stays a stream.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));
  app.post(uploadPath(':purpose'), (request: Upload) =>
    // A browser reads no answer until it has sent everything, so the rest is let through unread.
    receive(request).finally(() => request.raw.resume()),
  );
}
