import { ButtonLink, Navigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { SlipScreen } from '../history/slip-screen';
import { useTransferDraft } from '../store';
import { useT } from '../texts';
import { ReviewTransfer } from './review-transfer';

/** The receipt's id is in the address, so that a reload shows it again and sends nothing. */
export function ConfirmScreen(): ReactNode {
  const t = useT();
  const id = useSearchParams()[0].get('id');
  const { draft, result } = useTransferDraft();

  if (id) {
    const done = (
      <ButtonLink to="/home" replace>
        {t('confirm.done')}
      </ButtonLink>
    );
    return <SlipScreen title={t('confirm.receipt')} back={false} transactionId={id} next={done} />;
  }
  if (draft) return <ReviewTransfer draft={draft} />;
  return <Navigate to={result ? `?id=${result.transactionId}` : '/transfer'} replace />;
}
