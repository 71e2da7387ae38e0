import { useCall } from '@krapao/api-client';
import { lazyScreen } from '@krapao/frame';
import { Loaded, Navigate, Screen, showToast } from '@krapao/ui';
import { useEffect, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { byStore, getStore, posErrors } from '../../contract';
import { useRefundDraft } from '../store';
import { useT } from '../texts';
import { Dashboard } from './dashboard';

const EditScreen = lazyScreen(() => import('../edit/edit-screen'), 'EditScreen');
const RefundScreen = lazyScreen(() => import('../sales/refund-screen'), 'RefundScreen');

function Store({ storeId }: { storeId: string }): ReactNode {
  const t = useT();
  const [params] = useSearchParams();
  const query = useCall(getStore, { storeId });
  const { draft, result, unsettled } = useRefundDraft();

  useEffect(() => {
    if (!result) return;
    showToast('success', t('refund.done'));
    useRefundDraft.setState({ result: null });
  }, [result, t]);

  // Whoever does not know whether the last refund went through would send it again.
  if (draft && (unsettled || params.has('refund'))) return <RefundScreen />;
  if (params.has('refund')) return <Navigate to={`?id=${storeId}`} replace />;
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
