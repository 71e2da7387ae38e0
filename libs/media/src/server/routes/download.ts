import type { RouteContext } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { commonErrors } from '@krapao/protocol';
import type { FastifyInstance } from 'fastify';
import { DOCUMENT_TYPES, fileId, filePath, mediaErrors, VARIANTS } from '../../contract';
import { findFile } from '../files';
import type { Library } from '../library';
import { isDocument, isLiveToken } from '../links';
import { rangeOf } from './byte-range';

// A file never changes. A day is how long a cache may still show one that was removed.
const PUBLIC_CACHE = 'public, max-age=86400, immutable';
const GALLERY_CACHE = 'private, max-age=3600, immutable';

export function serveFiles(
  app: FastifyInstance,
  { db }: RouteContext,
  { keys, library }: { keys: Keys; library: Library },
): void {
  app.get<{
    Params: { id: string; variant: string };
    Querystring: { token?: unknown; save?: unknown };
  }>(filePath(':id', ':variant'), async ({ params, query, headers }, reply) => {
    const variant = VARIANTS.find((name) => name === params.variant);
    const file = fileId.safeParse(params.id).success && (await findFile(db, params.id));
    if (!file || !variant || (isDocument(file) && variant !== 'full'))
      throw commonErrors.refusal('not_found');
    if (!file.isPublic && !isLiveToken(keys, filePath(file.id, variant), query.token, db.now())) {
      throw mediaErrors.refusal('link_expired');
    }
    const range = isDocument(file) ? rangeOf(headers.range, file.bytes) : undefined;
    if (range === null)
      return reply.status(416).header('content-range', `bytes */${file.bytes}`).send();
    const content = await library.read(file, variant, range);
    const privateCache = file.inGallery && !file.wrappedKey ? GALLERY_CACHE : 'no-store';
    void reply
      .header('cache-control', file.isPublic ? PUBLIC_CACHE : privateCache)
      .header('cross-origin-resource-policy', 'cross-origin');
    const format = variant === 'full' ? file.format : 'webp';
    // A PDF is never opened on our origin. Players pay this header no heed.
    if (isDocument(file) || query.save) {
      const name = `${file.id.slice(0, 8)}.${format}`;
      void reply.header('content-disposition', `attachment; filename="${name}"`);
    }
    if (!isDocument(file)) return reply.type(`image/${format}`).send(content);

    const { start, end } = range ?? { start: 0, end: file.bytes - 1 };
    if (range)
      void reply.status(206).header('content-range', `bytes ${start}-${end}/${file.bytes}`);
    return reply
      .type(DOCUMENT_TYPES[file.format])
      .headers({ 'accept-ranges': 'bytes', 'content-length': end - start + 1 })
      .send(content);
  });
}
