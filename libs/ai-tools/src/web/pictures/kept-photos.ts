import { defineShelf } from '@krapao/api-client';
import { useAiStore, type Photos } from '../store';
import { newPen } from './canvas/draw';
import type { Mark, Photo } from './canvas/photo';

type Layer = Extract<Mark, { kind: 'layer' }>;
type KeptMark = Exclude<Mark, Layer> | { kind: 'layer'; pixels: Blob; onPhoto: number[] };
type KeptPhoto = Omit<Photo, 'pixels' | 'marks'> & { pixels: Blob; marks: KeptMark[] };
type KeptPhotos = Omit<Photos, 'source' | 'reference'> &
  Partial<Record<'source' | 'reference', KeptPhoto>>;

const shelf = defineShelf<KeptPhotos>('ai-tools.photos', { draft: true });

// Pixels never change, so each stroke of the brush need not encode them again.
const encoded = new WeakMap<HTMLCanvasElement, Promise<Blob>>();

function encode(canvas: HTMLCanvasElement, isTransparent: boolean): Promise<Blob> {
  const blob =
    encoded.get(canvas) ??
    new Promise<Blob>((resolve, reject) =>
      canvas.toBlob(
        (made) => (made ? resolve(made) : reject(new Error('No memory is left.'))),
        isTransparent ? 'image/png' : 'image/jpeg',
        0.98,
      ),
    );
  encoded.set(canvas, blob);
  return blob;
}

async function decode(blob: Blob): Promise<HTMLCanvasElement> {
  const bitmap = await createImageBitmap(blob);
  const pen = newPen(bitmap);
  pen.drawImage(bitmap, 0, 0);
  bitmap.close();
  encoded.set(pen.canvas, Promise.resolve(blob));
  return pen.canvas;
}

async function pack(photo: Photo): Promise<KeptPhoto> {
  const marks = photo.marks.map(async (mark): Promise<KeptMark> => {
    if (mark.kind !== 'layer') return mark;
    const { a, b, c, d, e, f } = mark.onPhoto;
    return { kind: 'layer', pixels: await encode(mark.pixels, true), onPhoto: [a, b, c, d, e, f] };
  });
  const pixels = await encode(photo.pixels, photo.isTransparent);
  return { ...photo, pixels, marks: await Promise.all(marks) };
}

async function unpack(photo: KeptPhoto): Promise<Photo> {
  const marks = photo.marks.map(async (mark): Promise<Mark> => {
    if (mark.kind !== 'layer') return mark;
    return { ...mark, pixels: await decode(mark.pixels), onPhoto: new DOMMatrix(mark.onPhoto) };
  });
  return { ...photo, pixels: await decode(photo.pixels), marks: await Promise.all(marks) };
}

/** Saves the draft's pictures as they are now, unless they change meanwhile. */
export async function savePhotos(): Promise<void> {
  const { photos } = useAiStore.getState();
  if (!photos) return;
  const source = photos.source && (await pack(photos.source));
  const reference = photos.reference && (await pack(photos.reference));
  if (useAiStore.getState().photos === photos)
    await shelf.fill([[photos.tool, { ...photos, source, reference }]]);
}

/** After a reload or a new login. A picture that was chosen meanwhile stays. */
export async function restorePhotos(tool: string): Promise<void> {
  const kept = (await shelf.read([tool])).get(tool);
  if (!kept) return;
  const source = kept.source && (await unpack(kept.source));
  const reference = kept.reference && (await unpack(kept.reference));
  useAiStore.setState(({ photos }) => ({ photos: photos ?? { ...kept, source, reference } }));
}
