import type { Framing, Size } from '../../../contract';
import { matrixOf, reducedTo, type Mark, type Photo } from './photo';

export type Pen = CanvasRenderingContext2D;

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('This browser has no memory left for a canvas.');
  pen.imageSmoothingQuality = 'high';
  return pen;
}

export const newPen = ({ width, height }: Size): Pen =>
  penOf(Object.assign(document.createElement('canvas'), { width, height }));

export const alphasOf = (pen: Pen): Uint8ClampedArray =>
  pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height).data.filter((_, at) => at % 4 === 3);

/** Fills the canvas, blending as said. */
export function flood(pen: Pen, colour: string, blend: GlobalCompositeOperation): void {
  pen.save();
  pen.resetTransform();
  Object.assign(pen, { fillStyle: colour, globalCompositeOperation: blend });
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
}

function prepare(pen: Pen, photo: Photo, framing: Framing): void {
  flood(pen, 'black', 'destination-out');
  pen.setTransform(matrixOf(photo, framing));
}

export function drawPhoto(pen: Pen, photo: Photo, framing: Framing): void {
  prepare(pen, photo, framing);
  pen.drawImage(photo.pixels, 0, 0);
}

/** The pen must be on the photo's own pixels, as `drawMarks` leaves it. */
export function drawMark(pen: Pen, mark: Mark, colour: string): void {
  if (mark.kind === 'invert') return flood(pen, colour, 'xor');
  if (mark.kind === 'clear') return flood(pen, colour, 'destination-out');
  pen.save();
  if (mark.kind === 'layer') {
    pen.setTransform(pen.getTransform().multiply(mark.onPhoto));
    pen.globalCompositeOperation = 'copy';
    pen.drawImage(mark.pixels, 0, 0);
    flood(pen, colour, 'source-in');
  } else {
    pen.globalCompositeOperation = mark.kind === 'eraser' ? 'destination-out' : 'source-over';
    Object.assign(pen, { strokeStyle: colour, lineWidth: mark.width });
    Object.assign(pen, { lineCap: 'round', lineJoin: 'round' });
    pen.beginPath();
    for (const { x, y } of mark.points) pen.lineTo(x, y);
    // A line of no length draws nothing, and a tap should leave a dot.
    for (const { x, y } of mark.points.slice(-1)) pen.lineTo(x + 0.01, y);
    pen.stroke();
  }
  pen.restore();
}

export function drawMarks(pen: Pen, photo: Photo, framing: Framing, colour: string): void {
  prepare(pen, photo, framing);
  for (const mark of photo.marks) drawMark(pen, mark, colour);
}

/** Whether any mark is left in the part that is sent. */
export function isMarked(photo: Photo, framing: Framing): boolean {
  const small = reducedTo(256, framing);
  const pen = newPen(small);
  drawMarks(pen, photo, small, 'white');
  return alphasOf(pen).some((alpha) => alpha > 0);
}
