import { Box, chakra } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { fileId } from '@krapao/media/contract';
import { GalleryPicker, useFileUrl } from '@krapao/media/web';
import { Button, ButtonLink, EmptyState, Loaded, Panel, Screen } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { aiErrors, getVersions, type PictureVersion } from '../../../contract';
import { useT } from '../../texts';
import { usePictureT } from '../texts';
import { FittingTools } from './fitting-tools';
import { VersionStrip } from './version-strip';

function ChoosePhoto({ isGone }: { isGone?: boolean }): ReactNode {
  const t = usePictureT();
  const allTools = useT()('hubs.all');
  const [, setParams] = useSearchParams();
  const [isBrowsing, setIsBrowsing] = useState(false);
  return (
    <>
      <EmptyState
        drawing={isGone ? 'lost' : 'photos'}
        title={t(isGone ? 'studio.gone' : 'start.title')}
        text={t('start.text')}
      >
        <Button onClick={() => setIsBrowsing(true)}>{t('start.choose')}</Button>
        <ButtonLink to="/ai/pro/image" variant="plain">
          {allTools}
        </ButtonLink>
      </EmptyState>
      <GalleryPicker
        open={isBrowsing}
        onClose={() => setIsBrowsing(false)}
        onPicked={(_, { id }) => setParams({ id }, { replace: true })}
      />
    </>
  );
}

function Versions({
  pictureId,
  versions,
}: {
  pictureId: string;
  versions: PictureVersion[];
}): ReactNode {
  const t = usePictureT();
  const fileUrl = useFileUrl();
  const asked = useSearchParams()[0].get('version');
  const shown = versions.find(({ picture }) => picture.id === asked) ?? versions.at(-1);
  if (!shown) return <ChoosePhoto isGone />;
  const { picture, prompt } = shown;
  return (
    <>
      <Panel display="flex" flexDirection="column" gap={2}>
        <chakra.img
          src={fileUrl(picture.full)}
          alt={t('studio.picture')}
          w="full"
          h="200px"
          objectFit="contain"
          bg="page"
          rounded="control"
        />
        {versions.length > 1 && (
          <VersionStrip pictureId={pictureId} versions={versions} shownId={picture.id} replace />
        )}
        {prompt && (
          <Box lineClamp={2} textStyle="small" color="muted">
            “{prompt}”
          </Box>
        )}
      </Panel>
      <FittingTools picture={picture} />
    </>
  );
}

/** A result or a gallery photo, the versions behind it, and the tools that fit the one that is chosen. */
export function StudioScreen(): ReactNode {
  const t = usePictureT();
  const pictureId = useSearchParams()[0].get('id') ?? '';
  const enabled = fileId.safeParse(pictureId).success;
  const query = useCall(getVersions, { pictureId }, { enabled });
  const isGone = aiErrors.is(query.error, 'result_not_found');
  return (
    <Screen title={t(enabled ? 'studio.title' : 'start.title')} back="/ai">
      {!enabled || isGone ? (
        <ChoosePhoto isGone={pictureId !== ''} />
      ) : (
        <Loaded query={query}>
          {(versions) => <Versions pictureId={pictureId} versions={versions} />}
        </Loaded>
      )}
    </Screen>
  );
}
