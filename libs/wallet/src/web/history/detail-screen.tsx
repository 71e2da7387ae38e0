import { Navigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useT } from '../texts';
import { SlipScreen } from './slip-screen';

export function DetailScreen(): ReactNode {
  const t = useT();
  const id = useSearchParams()[0].get('id');
  if (!id) return <Navigate to="/card_history" replace />;
  return <SlipScreen title={t('history.detail')} back="/card_history" transactionId={id} />;
}
