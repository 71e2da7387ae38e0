import { whileInFlight } from '@krapao/api-client';
import { mediaErrors, PHOTO_LIMITS, type Picture } from '@krapao/media/contract';
import { fetchPicture, uploadFile, useFileUrl } from '@krapao/media/web';
import { AI_SOURCE, type Framing } from '../../../contract';
import { alphasOf, flood, newPen } from './draw';
import { matrixOf, type Mark, type Photo } from './photo';

// Larger than what is sent, to leave room for a crop.
const WORKING_SIDE = 3072;
const PAGE = { width: 1024, height: 1024 };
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

export function blankPage(): Photo {
  const pen = newPen(PAGE);
  flood(pen, 'white', 'copy');
  return { pixels: pen.canvas, isTransparent: false, isBlank: true, turns: 0, marks: [] };
}

/** Opens a file or a stored picture, upright. The server converts what the browser cannot read, such as HEIC. */
export function useOpenPhoto(): (from: Blob | Picture) => Promise<Photo> {
  const fileUrl = useFileUrl();
  const download = ({ full }: Picture): Promise<ImageBitmap> =>
    fetchPicture(fileUrl(full)).then(decode);

  async function read(from: Blob | Picture): Promise<ImageBitmap> {
    if (!(from instanceof Blob)) return download(from);
    const { maxMb } = PHOTO_LIMITS;
    if (from.size > maxMb * 2 ** 20) throw mediaErrors.refusal('file_too_large', { maxMb });
    return decode(from).catch(() =>
      uploadFile<Picture>(AI_SOURCE, from, { key: crypto.randomUUID() }).then(download),
    );
  }
  return (from) => whileInFlight(() => read(from).then(photoOf));
}

/** A mask from a file, stretched over the framing. It marks where it is white. */
export function layerOf(mask: Photo, photo: Photo, framing: Framing): Mark {
  const { width, height } = framing;
  const pen = newPen(framing);
  pen.drawImage(mask.pixels, 0, 0, width, height);
  flood(pen, 'black', 'destination-over');
  const image = pen.getImageData(0, 0, width, height);
  for (let at = 0; at < image.data.length; at += 4)
    image.data[at + 3] = (image.data[at + 1] ?? 0) > 127 ? 255 : 0;
  pen.putImageData(image, 0, 0);
  return { kind: 'layer', pixels: pen.canvas, onPhoto: matrixOf(photo, framing).inverse() };
}
