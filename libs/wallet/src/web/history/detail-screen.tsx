import { Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { useT } from '../texts';
import { TransactionSlip } from './transaction-slip';

export function DetailScreen(): ReactNode {
  const t = useT();
  const id = useSearchParams()[0].get('id');
  if (!id) return <Navigate to="/card_history" replace />;
  return (
    <Screen title={t('history.detail')} back="/card_history">
      <TransactionSlip transactionId={id} />
    </Screen>
  );
}
