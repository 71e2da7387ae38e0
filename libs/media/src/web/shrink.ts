import type { Purpose } from '../contract';
import { carryExif } from './carry-exif';

const SMALL_ENOUGH_BYTES = 300_000;

/** Saves the member's data. What the browser cannot read goes as it is, for the server to judge. */
export async function shrink(file: Blob, { longestSide, inGallery }: Purpose): Promise<Blob> {
  if (file.size <= SMALL_ENOUGH_BYTES || !/^image\/(jpeg|png|webp|hei[cf])$/.test(file.type)) {
    return file;
  }
  // A canvas drops the EXIF that the gallery sorts by, and only a JPEG's can be put back.
  if (inGallery && file.type !== 'image/jpeg') return file;
  try {
    const bitmap = await createImageBitmap(file, { imageOrientation: 'from-image' });
    const scale = longestSide / Math.max(bitmap.width, bitmap.height);
    const canvas = document.createElement('canvas');
    const context = scale < 1 && canvas.getContext('2d');
    if (context) {
      canvas.width = Math.ceil(bitmap.width * scale);
      canvas.height = Math.ceil(bitmap.height * scale);
      context.imageSmoothingQuality = 'high';
      context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
    }
    bitmap.close();
    if (!context) return file;
    // These two may be transparent.
    const type = /png|webp/.test(file.type) ? 'image/png' : 'image/jpeg';
    const shrunk = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, 0.92));
    if (!shrunk || shrunk.size >= file.size) return file;
    return inGallery ? await carryExif(file, shrunk) : shrunk;
  } catch {
    return file;
  }
}
