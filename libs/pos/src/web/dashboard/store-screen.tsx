import { useCall } from '@krapao/api-client';
import { lazyScreen } from '@krapao/frame';
import { Loaded, Navigate, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { byStore, getStore, posErrors } from '../../contract';
import { useRefundStep } from '../sales/use-refund-step';
import { useMoneyDraft } from '../store';
import { storeRoute } from '../stores/store-route';
import { useT } from '../texts';
import { Dashboard } from './dashboard';

const EditScreen = lazyScreen(() => import('../edit/edit-screen'), 'EditScreen');
const MoveScreen = lazyScreen<'MoveScreen', { storeId: string }>(
  () => import('../money/move-screen'),
  'MoveScreen',
);

function Store({ storeId }: { storeId: string }): ReactNode {
  const t = useT();
  const [params] = useSearchParams();
  const query = useCall(getStore, { storeId });
  const refundStep = useRefundStep(storeRoute(storeId));
  const isMoving = useMoneyDraft(({ unsettled }) => unsettled) || params.has('move');

  if (refundStep) return refundStep;
  if (isMoving) return <MoveScreen storeId={storeId} />;
  if (posErrors.is(query.error, 'store_not_found')) return <Navigate to="/report_mypos" replace />;
  if (query.data) return params.has('edit') ? <EditScreen /> : <Dashboard store={query.data} />;
  return (
    <Screen title={t('stores.title')} back="/report_mypos">
      <Loaded query={query}>{() => null}</Loaded>
    </Screen>
  );
}

export function StoreScreen(): ReactNode {
  const { data } = byStore.safeParse({ storeId: useSearchParams()[0].get('id') });
  return data ? <Store key={data.storeId} {...data} /> : <Navigate to="/report_mypos" replace />;
}
