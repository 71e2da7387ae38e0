import type { Purpose } from '@krapao/media/contract';
import { useSearchParams } from 'react-router-dom';
import {
  AI_MASK,
  AI_REFERENCE,
  AI_SOURCE,
  type PictureTool,
  type ShownJob,
} from '../../../contract';
import type { Work } from '../../job/use-work';
import { layerOf, useOpenPhoto } from '../canvas/open-photo';
import { wholeOf, type Photo } from '../canvas/photo';
import { changeOptions, changePhotos, type PictureDraft } from '../use-draft';

/** Goes back to the form, filled in as it was for this job. */
export function useAdjust(
  tool: PictureTool,
  draft: PictureDraft,
  { thread, threadId }: Work,
): (job: ShownJob) => Promise<void> {
  const [, setParams] = useSearchParams();
  const open = useOpenPhoto();

  async function restorePhotos(): Promise<void> {
    // Their links last minutes.
    const files = (await thread.refetch()).data?.files ?? [];
    const photoFor = async ({ name }: Purpose): Promise<Photo | undefined> => {
      const picture = files.find(({ purpose }) => purpose === name)?.picture;
      return picture && open(picture);
    };
    const [source, mask, reference] = await Promise.all(
      [AI_SOURCE, AI_MASK, AI_REFERENCE].map(photoFor),
    );
    if (source && mask)
      source.marks = [layerOf(mask, source, { ...wholeOf(source), from: wholeOf(source) })];
    changePhotos(tool, { source, reference });
  }

  return async ({ prompt, options }) => {
    if (draft.sentAs !== threadId) await restorePhotos();
    draft.setPrompt(prompt);
    changeOptions(tool, options);
    setParams({}, { replace: true });
  };
}
