import { createHash, randomUUID } from 'node:crypto';
import type { BootOptions } from '@krapao/http/testing';
import { bootWithMedia, type MediaTestServer } from '@krapao/media/testing';
import type { TestMember } from '@krapao/member/testing';
import sharp from 'sharp';
import { GALLERY_PHOTO, keepPhoto } from '../contract';
import { galleryModule } from '../server';
import { cameraTags, type Shot } from '../server/demo/camera-tags';

export const fingerprintOf = (photo: Buffer): string =>
  createHash('sha256').update(photo).digest('hex');

/** A tiny picture that differs from every other. */
export function photoOf(
  shot: Shot = {},
  format: 'jpeg' | 'png' | 'webp' = 'jpeg',
): Promise<Buffer> {
  return sharp({ create: { width: 24, height: 16, channels: 3, background: 'teal' } })
    .withExif(cameraTags(shot))
    .withExifMerge({ IFD0: { ImageDescription: randomUUID() } })
    .toFormat(format)
    .toBuffer();
}

export interface GalleryTestServer extends MediaTestServer {
  /** Uploads and keeps one photo as a sync does, and gives the upload's id. */
  addPhoto(
    member: TestMember,
    photo?: Shot | Buffer,
    about?: { fileName?: string; modifiedAt?: number },
  ): Promise<string>;
}

export async function bootGallery(options: Partial<BootOptions> = {}): Promise<GalleryTestServer> {
  const server = await bootWithMedia({
    ...options,
    modules: (platform) => [galleryModule(platform), ...(options.modules?.(platform) ?? [])],
  });
  return {
    ...server,
    async addPhoto(member, photo, about) {
      const content = Buffer.isBuffer(photo) ? photo : await photoOf(photo);
      const fingerprint = fingerprintOf(content);
      const { id } = await server.upload(member, GALLERY_PHOTO, content, fingerprint);
      await member.call(keepPhoto, { fileId: id, fingerprint, fileName: 'photo.jpg', ...about });
      return id;
    },
  };
}
