import type { Purpose } from '@krapao/media/contract';
import {
  AI_MASK,
  AI_REFERENCE,
  AI_SOURCE,
  ANY_SHAPE,
  type Framing,
  type PictureEditor,
} from '../../../contract';
import { drawMarks, drawPhoto, flood, newPen, type Pen } from './draw';
import { framingOf, type Photo } from './photo';

export interface Rendered {
  purpose: Purpose;
  content: Blob;
}

const encode = ({ canvas }: Pen, type: string): Promise<Blob> =>
  new Promise((resolve, reject) => {
    const settle = (blob: Blob | null): void =>
      blob ? resolve(blob) : reject(new Error('The picture could not be encoded.'));
    canvas.toBlob(settle, type, 0.94);
  });

function marksOf(photo: Photo, framing: Framing, colour: string): Pen {
  const pen = newPen(framing);
  drawMarks(pen, photo, framing, colour);
  return pen;
}

function pictureOf(photo: Photo, framing: Framing, editor?: PictureEditor): Promise<Blob> {
  const pen = newPen(framing);
  drawPhoto(pen, photo, framing);
  if (editor === 'sketch') {
    pen.resetTransform();
    pen.drawImage(marksOf(photo, framing, 'black').canvas, 0, 0);
  } else if (photo.isTransparent) return encode(pen, 'image/png');
  flood(pen, 'white', 'destination-over');
  return encode(pen, 'image/jpeg');
}

/** The picture as it is framed, and its mask at the same size. */
export async function sourceFilesOf(
  photo: Photo,
  framing: Framing,
  editor?: PictureEditor,
): Promise<Rendered[]> {
  const source = { purpose: AI_SOURCE, content: await pictureOf(photo, framing, editor) };
  if (editor !== 'mask') return [source];
  const mask = marksOf(photo, framing, 'white');
  flood(mask, 'black', 'destination-over');
  return [source, { purpose: AI_MASK, content: await encode(mask, 'image/png') }];
}

export const referenceFileOf = async (photo: Photo): Promise<Rendered> => ({
  purpose: AI_REFERENCE,
  content: await pictureOf(photo, framingOf(photo, ANY_SHAPE)),
});
