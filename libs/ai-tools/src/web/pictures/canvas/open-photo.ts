import { whileInFlight } from '@krapao/api-client';
import type { Picture } from '@krapao/media/contract';
import { useFileUrl } from '@krapao/media/web';
import type { Framing } from '../../../contract';
import { flood, newPen } from './draw';
import { type Mark, matrixOf, type Photo } from './photo';

const PAGE = { width: 1024, height: 1024 };

export function blankPage(): Photo {
  const pen = newPen(PAGE);
  flood(pen, 'white', 'copy');
  return { pixels: pen.canvas, isTransparent: false, isBlank: true, turns: 0, marks: [] };
}

/** Opens a file or a stored picture, upright. */
export function useOpenPhoto(): (from: Blob | Picture) => Promise<Photo> {
  const fileUrl = useFileUrl();
  return (from) =>
    whileInFlight(async () => (await import('./read-photo')).readPhoto(from, fileUrl));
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
