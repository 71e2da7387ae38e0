import { randomUUID } from 'node:crypto';
import type { BootOptions } from '@krapao/http/testing';
import { bootWithMembers, type MemberTestServer } from '@krapao/member/testing';
import { HEADERS, refusalOfReply, type Reply } from '@krapao/protocol';
import sharp from 'sharp';
import { uploadPath, type Picture } from '../contract';
import { mediaModule } from '../server';

export { mp3Of, pdfOf, videoOf } from '@krapao/testing/documents';

export interface MediaTestServer extends MemberTestServer {
  /** Of a small photo, unless `content` is given. It throws the refusal. */
  upload(
    as: { token: string },
    purpose: { name: string },
    content?: Buffer,
    key?: string,
  ): Promise<Picture>;
}

/** Stored on its side, with a GPS position. Upright it is a portrait, red above and blue below. */
export function sidewaysPhoto(width = 80, height = 60): Promise<Buffer> {
  const channels = 3;
  return sharp({ create: { width: width / 2, height, channels, background: 'red' } })
    .extend({ right: width / 2, background: 'blue' })
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '13/1 45/1 0/1' } })
    .jpeg()
    .toBuffer();
}

/** Boots a library's modules on top of `member` and `media`. */
export async function bootWithMedia(options: BootOptions): Promise<MediaTestServer> {
  const server: MemberTestServer = await bootWithMembers({
    ...options,
    modules: (platform) => [
      mediaModule(platform, () => server.modules),
      ...options.modules(platform),
    ],
  });
  return {
    ...server,
    async upload({ token }, purpose, content, key = randomUUID()) {
      const response = await fetch(server.url + uploadPath(purpose.name), {
        method: 'POST',
        body: (content ?? (await sidewaysPhoto())) as BodyInit,
        headers: {
          authorization: `Bearer ${token}`,
          'content-type': 'image/jpeg',
          [HEADERS.idempotencyKey]: key,
        },
      });
      const reply = (await response.json()) as Reply<Picture>;
      if (!response.ok) throw refusalOfReply(reply);
      return reply.data;
    },
  };
}
