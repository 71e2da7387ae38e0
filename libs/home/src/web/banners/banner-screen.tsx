import { Box, chakra, Flex } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { filePath } from '@krapao/media/contract';
import { useFileUrl } from '@krapao/media/web';
import type { AppLink } from '@krapao/protocol';
import { ButtonLink, Drawing, EmptyState, Loaded, Screen, Skeleton } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { listLiveBanners } from '../../contract/banners';
import { useT } from '../texts';

/** Without an id, it shows the newest campaign. */
export function BannerScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const fileUrl = useFileUrl();
  const wanted = useSearchParams()[0].get('id');
  const banners = useCall(listLiveBanners, {});
  const banner = banners.data?.find(({ id }) => !wanted || String(id) === wanted);

  return (
    <Screen
      title={t('banner.title')}
      footer={
        // Staff type the target, which may also be another site.
        banner && (
          <ButtonLink to={banner.buttonTarget as AppLink}>
            {banner.buttonLabel[language]}
          </ButtonLink>
        )
      }
    >
      <Loaded query={banners} skeleton={<Skeleton h="240px" />}>
        {() =>
          banner ? (
            <>
              {banner.fileId ? (
                <chakra.img
                  src={fileUrl(filePath(banner.fileId, 'full'))}
                  alt=""
                  w="full"
                  maxH="60vh"
                  objectFit="contain"
                  bg="secondarySoft"
                  rounded="panel"
                />
              ) : (
                <Flex justify="center" py={4} bg="secondarySoft" rounded="panel">
                  <Drawing name={banner.picture} width={260} />
                </Flex>
              )}
              <Box as="h2" textStyle="title">
                {banner.title[language]}
              </Box>
              <Box whiteSpace="pre-line">{banner.text[language]}</Box>
            </>
          ) : (
            <EmptyState drawing="lost" title={t('banner.ended')}>
              <ButtonLink to="/" replace>
                {t('toHome')}
              </ButtonLink>
            </EmptyState>
          )
        }
      </Loaded>
    </Screen>
  );
}
