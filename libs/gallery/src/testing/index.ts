import { createHash } from 'node:crypto';
import type { BootOptions } from '@krapao/http/testing';
import { bootWithMedia, type MediaTestServer } from '@krapao/media/testing';
import type { TestMember } from '@krapao/member/testing';
import sharp from 'sharp';
import { GALLERY_PHOTO, keepPhoto } from '../contract';
import { galleryModule } from '../server';
import { cameraTags, type Shot } from '../server/demo/camera-tags';

export { cameraTags };

let serial = 0;

/** A tiny JPEG that differs from every other. */
export function photoOf(shot: Shot = {}): Promise<Buffer> {
  serial += 1;
  const background = { r: (serial * 37) % 256, g: (serial * 91) % 256, b: 160 };
  return sharp({ create: { width: 24, height: 16, channels: 3, background } })
    .withExif(cameraTags(shot))
    .withExifMerge({ IFD0: { ImageDescription: `Photo ${serial}` } })
    .jpeg()
    .toBuffer();
}

export interface GalleryTestServer extends MediaTestServer {
  /** Uploads and keeps one photo, and gives its id. */
  addPhoto(member: TestMember, shot?: Shot, fileName?: string): Promise<string>;
}

export async function bootGallery(options: Partial<BootOptions> = {}): Promise<GalleryTestServer> {
  const server = await bootWithMedia({
    ...options,
    modules: (platform) => [galleryModule(platform), ...(options.modules?.(platform) ?? [])],
  });
  return {
    ...server,
    async addPhoto(member, shot, fileName = 'photo.jpg') {
      const photo = await photoOf(shot);
      const fingerprint = createHash('sha256').update(photo).digest('hex');
      const { id } = await server.upload(member, GALLERY_PHOTO, photo, fingerprint);
      await member.call(keepPhoto, { fileId: id, fingerprint, fileName });
      return id;
    },
  };
}
