import { mediaErrors, PHOTO_LIMITS, type Picture } from '@krapao/media/contract';
import { fetchPicture, uploadFile } from '@krapao/media/web';
import { AI_SOURCE } from '../../../contract';
import { alphasOf, newPen } from './draw';
import type { Photo } from './photo';

// Larger than what is sent, to leave room for a crop.
const WORKING_SIDE = 3072;
const SAMPLE = { width: 64, height: 64 };

const decode = (file: Blob): Promise<ImageBitmap> =>
  createImageBitmap(file, { imageOrientation: 'from-image' });

function photoOf(bitmap: ImageBitmap): Photo {
  const scale = Math.min(1, WORKING_SIDE / Math.max(bitmap.width, bitmap.height));
  const width = Math.ceil(bitmap.width * scale);
  const height = Math.ceil(bitmap.height * scale);
  const pen = newPen({ width, height });
  const sample = newPen(SAMPLE);
  pen.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  sample.drawImage(pen.canvas, 0, 0, SAMPLE.width, SAMPLE.height);
  const isTransparent = alphasOf(sample).some((alpha) => alpha < 250);
  return { pixels: pen.canvas, isTransparent, shrunkBy: 1 / scale, turns: 0, marks: [] };
}

/** The server converts what the browser cannot read, such as HEIC. */
export async function readPhoto(
  from: Blob | Picture,
  fileUrl: (path: string) => string,
): Promise<Photo> {
  const download = ({ full }: Picture): Promise<ImageBitmap> =>
    fetchPicture(fileUrl(full)).then(decode);
  if (!(from instanceof Blob)) return { ...photoOf(await download(from)), storedId: from.id };

  const { maxMb } = PHOTO_LIMITS;
  if (from.size > maxMb * 2 ** 20) throw mediaErrors.refusal('file_too_large', { maxMb });
  const convert = (): Promise<ImageBitmap> =>
    uploadFile<Picture>(AI_SOURCE, from, { key: crypto.randomUUID() }).then(download);
  return photoOf(await decode(from).catch(convert));
}
