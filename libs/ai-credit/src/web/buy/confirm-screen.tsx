import { Navigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { usePurchase } from '../store';
import { Receipt } from './receipt';
import { Review } from './review';

export function ConfirmScreen(): ReactNode {
  const paymentId = useSearchParams()[0].get('payment');
  const { draft, result } = usePurchase();
  if (paymentId) return <Receipt paymentId={paymentId} />;
  if (draft) return <Review purchase={draft} />;
  return <Navigate to={result?.route ?? '/add_credit'} replace />;
}
