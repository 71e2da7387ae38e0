import { chakra, Grid } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { useFileUrl } from '@krapao/media/web';
import { formatAddress } from '@krapao/member/contract';
import type { CallOutput } from '@krapao/protocol';
import { DetailList } from '@krapao/ui';
import type { ReactNode } from 'react';
import { formatPosition, mapLink } from '../contract';
import type { inspectStore } from '../contract/staff';
import { useT } from './texts';

const outside = { target: '_blank', rel: 'noreferrer' };

export function StoreFacts({ store }: { store: CallOutput<typeof inspectStore> }): ReactNode {
  const t = useT();
  const fileUrl = useFileUrl();
  return (
    <>
      <DetailList
        rows={[
          { label: t('store'), value: store.name },
          { label: t('owner'), value: store.ownerName[useLanguage()], extra: store.ownerId },
          { label: t('review.address'), value: formatAddress(store.address) },
          { label: t('review.position'), value: formatPosition(store.position) },
          { label: t('reason'), value: store.suspension ?? store.rejection ?? undefined },
        ]}
      />
      <chakra.a href={mapLink(store.position)} {...outside} color="primary" textDecor="underline">
        {t('review.map')}
      </chakra.a>
      <Grid templateColumns="1fr 1fr" gap={2}>
        {store.photos.map(({ id, full, thumbnail }, index) => (
          <a key={id} href={fileUrl(full)} {...outside}>
            <chakra.img
              src={fileUrl(thumbnail)}
              alt={t('review.photo', { number: index + 1 })}
              rounded="control"
            />
          </a>
        ))}
      </Grid>
    </>
  );
}
