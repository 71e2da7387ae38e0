import { ButtonLink, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { TransactionSlip } from '../history/transaction-slip';
import { useTransferDraft } from '../store';
import { useT } from '../texts';
import { ReviewTransfer } from './review-transfer';

/** The receipt's id is in the address, so that a reload shows it again and sends nothing. */
export function ConfirmScreen(): ReactNode {
  const t = useT();
  const id = useSearchParams()[0].get('id');
  const { draft, result } = useTransferDraft();

  if (id) {
    return (
      <Screen
        title={t('confirm.receipt')}
        back={false}
        footer={
          <ButtonLink to="/home" replace>
            {t('confirm.done')}
          </ButtonLink>
        }
      >
        <TransactionSlip transactionId={id} />
      </Screen>
    );
  }
  if (draft) return <ReviewTransfer draft={draft} />;
  return <Navigate to={result ? `?id=${result.transactionId}` : '/transfer'} replace />;
}
