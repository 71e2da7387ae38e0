import { Box, chakra, Flex } from '@chakra-ui/react';
import { type QuickRead, readOf, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { filePath } from '@krapao/media/contract';
import { useFileUrl } from '@krapao/media/web';
import { Drawing, Link, withLargeText } from '@krapao/ui';
import type { ReactNode } from 'react';
import { listLiveBanners } from '../../contract/banners';

const BannerLink = chakra(Link, {
  base: {
    display: 'flex',
    alignItems: 'center',
    gap: 2,
    flex: '1 0 88%',
    minW: 0,
    pl: 4,
    pr: 2,
    py: 2,
    bg: 'secondarySoft',
    rounded: 'panel',
    scrollSnapAlign: 'center',
    ...withLargeText({ '& > :is(img, svg)': { display: 'none' } }),
  },
});

/** Home does without them while they load, or if they fail. */
export function BannersWidget(): ReactNode {
  const language = useLanguage();
  const fileUrl = useFileUrl();
  const { data: banners = [] } = useCall(listLiveBanners, {});
  if (banners.length === 0) return null;
  return (
    <Flex
      gap={2}
      mx={-4}
      px={4}
      overflowX="auto"
      scrollSnapType="x mandatory"
      scrollbarWidth="none"
    >
      {banners.map(({ id, title, picture, fileId }) => (
        <BannerLink key={id} to={`/banner_uni?id=${id}`}>
          <Box
            as="span"
            flex="1"
            minW={0}
            textStyle="heading"
            lineClamp={3}
            style={{ textWrap: 'balance' }}
          >
            {title[language]}
          </Box>
          {fileId ? (
            <chakra.img
              src={fileUrl(filePath(fileId, 'thumbnail'))}
              alt=""
              w="96px"
              h="72px"
              objectFit="cover"
              rounded="control"
            />
          ) : (
            <Drawing name={picture} width={96} />
          )}
        </BannerLink>
      ))}
    </Flex>
  );
}

BannersWidget.reads = (): QuickRead[] => [readOf(listLiveBanners, {})];
