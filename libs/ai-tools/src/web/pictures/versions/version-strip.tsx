import { Box, chakra, Flex } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { useFileUrl } from '@krapao/media/web';
import { Link } from '@krapao/ui';
import type { ReactNode } from 'react';
import { getVersions, listTools, type PictureVersion } from '../../../contract';
import { useKeptInSight } from '../../fields/use-kept-in-sight';
import { usePictureT } from '../texts';

const Step = chakra(Link, {
  base: { w: 'max(4.25rem, 9ch)', flexShrink: 0, textStyle: 'tiny', textAlign: 'center' },
});

interface VersionStripProps {
  /** The picture whose versions they are. It stays in the address, so a step back can be undone. */
  pictureId: string;
  versions: PictureVersion[];
  shownId: string;
  /** Stepping within one screen adds nothing for the phone's Back to go through. */
  replace?: boolean;
}

/** From the first photo to the latest result. Each opens with the tools that fit it. */
export function VersionStrip({
  pictureId,
  versions,
  shownId,
  replace,
}: VersionStripProps): ReactNode {
  const t = usePictureT();
  const language = useLanguage();
  const fileUrl = useFileUrl();
  const tools = useCall(listTools, {}).data;
  const line = useKeptInSight(versions.findIndex(({ picture }) => picture.id === shownId));

  function stepOf({ picture, tool }: PictureVersion, index: number): ReactNode {
    const name = tool
      ? (tools?.find(({ id }) => id === tool)?.name[language] ?? '')
      : t('versions.original');
    const isShown = picture.id === shownId;
    return (
      <Step
        key={picture.id}
        to={`/ai/picture?id=${pictureId}&version=${picture.id}`}
        replace={replace}
        aria-label={t('versions.one', { number: index + 1, name })}
        aria-current={isShown}
      >
        <chakra.img
          src={fileUrl(picture.thumbnail)}
          alt=""
          w="full"
          aspectRatio={1}
          mb={1}
          objectFit="cover"
          bg="page"
          rounded="control"
          outline={isShown ? '2px solid {colors.primary}' : undefined}
          outlineOffset="2px"
        />
        <Box lineClamp={2}>{name}</Box>
      </Step>
    );
  }

  return (
    <nav aria-label={t('versions.title')}>
      <Box textStyle="strong">{t('versions.title')}</Box>
      <Flex
        ref={line}
        position="relative"
        gap={2}
        mx={-4}
        px={4}
        pt={2}
        overflowX="auto"
        scrollbarWidth="thin"
      >
        {versions.map(stepOf)}
      </Flex>
    </nav>
  );
}

/** Under a result. It is an extra there, so it shows nothing while it loads or if it fails. */
export function ResultVersions({ pictureId }: { pictureId: string }): ReactNode {
  const versions = useCall(getVersions, { pictureId }).data ?? [];
  return (
    versions.length > 0 && (
      <VersionStrip pictureId={pictureId} versions={versions} shownId={pictureId} />
    )
  );
}
