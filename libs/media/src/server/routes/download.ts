import type { RouteContext } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { commonErrors } from '@krapao/protocol';
import type { FastifyInstance } from 'fastify';
import { fileId, filePath, mediaErrors, VARIANTS } from '../../contract';
import { findFile } from '../files';
import type { Library } from '../library';
import { isLiveToken } from '../links';

// A file never changes. A day is how long a cache may still show one that was removed.
const PUBLIC_CACHE = 'public, max-age=86400, immutable';

export function serveFiles(
  app: FastifyInstance,
  { db }: RouteContext,
  { keys, library }: { keys: Keys; library: Library },
): void {
  app.get<{ Params: { id: string; variant: string }; Querystring: { token?: unknown } }>(
    filePath(':id', ':variant'),
    async ({ params, query }, reply) => {
      const variant = VARIANTS.find((name) => name === params.variant);
      const file = fileId.safeParse(params.id).success && (await findFile(db, params.id));
      if (!file || !variant) throw commonErrors.refusal('not_found');
      if (!file.isPublic && !isLiveToken(keys, filePath(file.id, variant), query.token, db.now())) {
        throw mediaErrors.refusal('link_expired');
      }
      const content = await library.read(file, variant);
      return reply
        .type(`image/${variant === 'full' ? file.format : 'webp'}`)
        .header('cache-control', file.isPublic ? PUBLIC_CACHE : 'no-store')
        .header('cross-origin-resource-policy', 'cross-origin')
        .send(content);
    },
  );
}
