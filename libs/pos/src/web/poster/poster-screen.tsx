import { useCall } from '@krapao/api-client';
import { ButtonLink, EmptyState, Loaded, Navigate, Screen } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { posErrors } from '../../contract/errors';
import { listPosterOffers, type MadePoster } from '../../contract/offer-posters';
import { byStore } from '../../contract/stores';
import { storeRoute } from '../stores/store-route';
import { MadePosterScreen } from './made-poster';
import { PosterForm } from './poster-form';
import { useT } from './texts';

function StorePoster({ storeId }: { storeId: string }): ReactNode {
  const t = useT();
  const query = useCall(listPosterOffers, { storeId });
  const [poster, setPoster] = useState<MadePoster>();
  if (posErrors.is(query.error, 'store_not_found')) return <Navigate to="/report_mypos" replace />;
  if (poster) return <MadePosterScreen poster={poster} onEdit={() => setPoster(undefined)} />;
  return (
    <Screen title={t('title')} back={storeRoute(storeId, 'store')}>
      {posErrors.is(query.error, 'store_not_ready') ? (
        <EmptyState drawing="qr" title={t('notReady')} text={t('notReadyText')}>
          <ButtonLink to={storeRoute(storeId)}>{t('toStore')}</ButtonLink>
        </EmptyState>
      ) : (
        <Loaded query={query}>
          {(offers) => (
            <PosterForm key={offers.length} storeId={storeId} offers={offers} onMade={setPoster} />
          )}
        </Loaded>
      )}
    </Screen>
  );
}

export function PosterScreen(): ReactNode {
  const { data } = byStore.safeParse({ storeId: useSearchParams()[0].get('id') });
  return data ? (
    <StorePoster key={data.storeId} {...data} />
  ) : (
    <Navigate to="/report_mypos" replace />
  );
}
