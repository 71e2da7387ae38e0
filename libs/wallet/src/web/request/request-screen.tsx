import { lazyScreen } from '@krapao/frame';
import { Navigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useShareDraft } from '../store';
import { RequestsScreen } from './requests-screen';

const NewRequestScreen = lazyScreen(() => import('./new-request-screen'), 'NewRequestScreen');
const DetailsScreen = lazyScreen(() => import('./details-screen'), 'DetailsScreen');
const ReceiptScreen = lazyScreen(() => import('../receipt/receipt-screen'), 'ReceiptScreen');
const PayShareScreen = lazyScreen(() => import('./pay-share-screen'), 'PayShareScreen');

/** One route, since a shared link and the chat's menu both lead to it. */
export function RequestScreen(): ReactNode {
  const [params] = useSearchParams();
  const unsettled = useShareDraft((state) => state.unsettled);
  if (params.has('pay')) return <PayShareScreen />;
  // Whoever does not know whether the last share went through would pay another.
  if (unsettled) return <Navigate to="/request?pay" replace />;
  if (params.has('id')) return <DetailsScreen />;
  if (params.has('receipt')) return <ReceiptScreen />;
  return params.has('new') ? <NewRequestScreen /> : <RequestsScreen />;
}
