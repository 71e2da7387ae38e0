import { buffer } from 'node:stream/consumers';
import type { Library, StoredFile } from '@krapao/media/server';
import type { MediaPart } from './generate';

/** A picture is small enough to travel in the request. A document is uploaded first. */
export async function inlinePicture(library: Library, file: StoredFile): Promise<MediaPart> {
  const data = (await buffer(await library.read(file, 'full'))).toString('base64');
  return { inlineData: { mimeType: `image/${file.format}`, data } };
}
