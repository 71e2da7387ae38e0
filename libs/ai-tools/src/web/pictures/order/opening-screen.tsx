import { request } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { fileId } from '@krapao/media/contract';
import { ErrorState, Screen, showError, Skeleton } from '@krapao/ui';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { aiErrors, getVersions, type PictureTool } from '../../../contract';
import { useOpenPhoto } from '../canvas/open-photo';
import type { Photo } from '../canvas/photo';
import { beginWith, changePhotos } from '../use-draft';

/** Puts the stored picture that a link names into the tool's draft, and then gives way to the form. */
export function OpeningScreen({ tool }: { tool: PictureTool }): ReactNode {
  const language = useLanguage();
  const [params, setParams] = useSearchParams();
  const open = useOpenPhoto();
  const pictureId = params.get('picture') ?? '';
  const [failure, setFailure] = useState<unknown>();

  const read = useEffectEvent(async (): Promise<Photo | undefined> => {
    const isWanted = tool.source && fileId.safeParse(pictureId).success;
    const latest = isWanted ? (await request(getVersions, { pictureId })).at(-1) : undefined;
    return latest && open(latest.picture);
  });
  const begin = useEffectEvent((photo: Photo | undefined): void => {
    // Never an earlier draft's picture, which could be taken for the one that was asked for.
    if (photo) beginWith(tool, photo);
    else changePhotos(tool, { source: undefined });
    setParams(
      [...params].filter(([name]) => name !== 'picture'),
      { replace: true },
    );
  });
  useEffect(() => {
    if (failure) return;
    let isCurrent = true;
    function fail(error: unknown): void {
      if (!aiErrors.is(error, 'result_not_found')) return setFailure(error);
      void showError(error);
      begin(undefined);
    }
    read().then(
      (photo) => isCurrent && begin(photo),
      (error: unknown) => isCurrent && fail(error),
    );
    return () => void (isCurrent = false);
  }, [pictureId, failure]);

  return (
    <Screen title={tool.name[language]} back="/ai">
      {failure ? (
        <ErrorState error={failure} onRetry={() => setFailure(undefined)} />
      ) : (
        <Skeleton h="320px" />
      )}
    </Screen>
  );
}
