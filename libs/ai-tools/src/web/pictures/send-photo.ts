import { request } from '@krapao/api-client';
import type { Picture, Purpose } from '@krapao/media/contract';
import { uploadFile } from '@krapao/media/web';
import {
  AI_MASK,
  AI_REFERENCE,
  AI_SOURCE,
  aiErrors,
  type Framing,
  type PictureEditor,
  type Reuse,
  reusePicture,
} from '../../contract';
import { renderMask, renderPicture } from './canvas/files-of';
import { type Photo, turnedSize } from './canvas/photo';

export interface Sending {
  as: Reuse['as'];
  photo: Photo;
  framing: Framing;
  editor?: PictureEditor;
}

/** Gives the new file's id. */
type Upload = (purpose: Purpose, content: Blob) => Promise<string>;

/** Undefined if the picture has been deleted since it was opened. */
async function copyStored(
  pictureId: string,
  { as, photo, framing, editor }: Sending,
  upload: Upload,
): Promise<string | undefined> {
  const whole = turnedSize(photo);
  const { from, width, height } = framing;
  const share = (part: number, of: number): number => Math.min(1, Math.max(0, part / of));
  const area = {
    x: share(from.x, whole.width),
    y: share(from.y, whole.height),
    width: share(from.width, whole.width),
    height: share(from.height, whole.height),
  };
  const strokesId =
    editor === 'sketch' ? await upload(AI_MASK, await renderMask(photo, framing)) : undefined;
  const turns = photo.turns as Reuse['turns'];
  try {
    return (await request(reusePicture, { pictureId, as, turns, area, width, height, strokesId }))
      .id;
  } catch (error) {
    if (aiErrors.is(error, 'result_not_found')) return undefined;
    throw error;
  }
}

/** The ids of the picture and any mask. One that the server has already is cut there, and not uploaded. */
async function sendPhoto(sending: Sending, upload: Upload): Promise<string[]> {
  const { as, photo, framing, editor } = sending;
  const id =
    (photo.storedId && (await copyStored(photo.storedId, sending, upload))) ||
    (await upload(
      as === 'source' ? AI_SOURCE : AI_REFERENCE,
      await renderPicture(photo, framing, editor),
    ));
  return editor === 'mask' ? [id, await upload(AI_MASK, await renderMask(photo, framing))] : [id];
}

/** Gives the ids of an order's files. */
export async function sendPhotos(
  sendings: Sending[],
  signal: AbortSignal,
  onPercent: (percent: number) => void,
): Promise<string[]> {
  const ids = [];
  let reached = 0;
  for (const [index, sending] of sendings.entries()) {
    function onProgress(percent: number): void {
      // A mask is small and follows its picture, so the bar does not go back for it.
      reached = Math.max(reached, Math.floor((100 * index + percent) / sendings.length));
      onPercent(reached);
    }
    async function upload(purpose: Purpose, content: Blob): Promise<string> {
      const watched = { key: crypto.randomUUID(), signal, onProgress };
      return (await uploadFile<Picture>(purpose, content, watched)).id;
    }
    ids.push(...(await sendPhoto(sending, upload)));
  }
  return ids;
}
