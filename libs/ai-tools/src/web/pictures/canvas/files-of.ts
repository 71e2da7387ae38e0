import type { Framing, PictureEditor } from '../../../contract';
import { drawMarks, drawPhoto, flood, newPen, type Pen } from './draw';
import type { Photo } from './photo';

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

/** The picture as it is framed. A sketch has its strokes in it. */
export function renderPicture(
  photo: Photo,
  framing: Framing,
  editor?: PictureEditor,
): Promise<Blob> {
  const pen = newPen(framing);
  drawPhoto(pen, photo, framing);
  if (editor === 'sketch') {
    pen.resetTransform();
    pen.drawImage(marksOf(photo, framing, 'black').canvas, 0, 0);
  } else if (photo.isTransparent) return encode(pen, 'image/png');
  flood(pen, 'white', 'destination-over');
  return encode(pen, 'image/jpeg');
}

/** White where it is marked, at the framed picture's size. */
export function renderMask(photo: Photo, framing: Framing): Promise<Blob> {
  const mask = marksOf(photo, framing, 'white');
  flood(mask, 'black', 'destination-over');
  return encode(mask, 'image/png');
}
