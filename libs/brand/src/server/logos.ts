import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import type { Db } from '@krapao/db';
import { mediaErrors } from '@krapao/media/contract';
import { type Library, requireFile } from '@krapao/media/server';
import { commonErrors, urlPathOf } from '@krapao/protocol';
import { eq } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import sharp from 'sharp';
import { LOGO_UPLOAD } from '../contract';
import { logos } from './schema';

const SIDE = 256;

export type Logo = typeof logos.$inferSelect;

export const logoPath = (id: string): string => urlPathOf(`brand/logo/${id}.png`);

/** A square PNG, which browsers, PDFs and LINE all take. A wide logo is padded, and never cut. */
export async function logoFrom(db: Db, library: Library, fileId: string): Promise<Logo> {
  const file = await requireFile(db, fileId);
  // Or anyone's identity document could be published as the logo.
  if (file.purpose !== LOGO_UPLOAD.name) throw mediaErrors.refusal('file_not_found');
  const png = await sharp(await buffer(await library.read(file, 'full')))
    .resize(SIDE, SIDE, { fit: 'contain', background: 'transparent' })
    .png({ palette: true })
    .toBuffer();
  const id = createHash('sha256').update(png).digest('hex').slice(0, 16);
  return { id, pngBase64: png.toString('base64') };
}

export function serveLogos(app: FastifyInstance, db: Db): void {
  app.get<{ Params: { id: string } }>(logoPath(':id(^[0-9a-f]{16})'), async ({ params }, reply) => {
    const [logo] = await db.select().from(logos).where(eq(logos.id, params.id));
    if (!logo) throw commonErrors.refusal('not_found');
    return reply
      .type('image/png')
      .header('cache-control', 'public, max-age=31536000, immutable')
      .send(Buffer.from(logo.pngBase64, 'base64'));
  });
}
