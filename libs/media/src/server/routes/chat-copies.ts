import { buffer } from 'node:stream/consumers';
import type { RouteContext } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import type { FastifyInstance } from 'fastify';
import sharp from 'sharp';
import { mediaErrors } from '../../contract';
import { findFile, type StoredFile } from '../files';
import type { Library } from '../library';
import { chatCopyPath, isDocument, isLiveToken } from '../links';
import { takeTurn } from '../pictures/take-turn';

// LINE takes JPEG or PNG, of 10 MB and a preview of 1 MB.
const LONGEST_SIDE = 2560;

// The server decodes no video, so its preview is a drawing. LINE adds the play button.
const posterOf = ({ width, height }: StoredFile): Buffer =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="#074c4a"/>
    <circle cx="50%" cy="50%" r="22%" fill="#0a716b"/></svg>`);

export function serveChatCopies(
  app: FastifyInstance,
  { db }: RouteContext,
  { keys, library }: { keys: Keys; library: Library },
): void {
  async function render(file: StoredFile, isPreview: boolean): Promise<Buffer> {
    const source = isDocument(file)
      ? posterOf(file)
      : await buffer(await library.read(file, isPreview ? 'thumbnail' : 'full'));
    return sharp(source)
      .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: 'white' })
      .jpeg({ quality: 88 })
      .toBuffer();
  }

  app.get<{ Params: { id: string; copy: string }; Querystring: { token?: unknown } }>(
    chatCopyPath(':id', ':copy'),
    async ({ params: { id, copy }, query }, reply) => {
      const isLive = isLiveToken(keys, chatCopyPath(id, copy), query.token, db.now());
      const file = isLive && (await findFile(db, id));
      if (!file) throw mediaErrors.refusal('link_expired');
      const content = await takeTurn(() => render(file, copy === 'preview'));
      return reply
        .type('image/jpeg')
        .header('cache-control', 'private, max-age=3600')
        .header('cross-origin-resource-policy', 'cross-origin')
        .send(content);
    },
  );
}
