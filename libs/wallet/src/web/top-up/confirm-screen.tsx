import { usePayment } from '@krapao/payments/web';
import { ButtonLink, EmptyState, Loaded, Navigate, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { SlipScreen } from '../history/slip-screen';
import { useTopUpDraft } from '../store';
import { useT } from '../texts';
import { ReviewTopUp } from './review-top-up';

function Receipt({ paymentId }: { paymentId: string }): ReactNode {
  const t = useT();
  const payment = usePayment(paymentId);
  const transactionId = payment.data?.receipt?.transactionId;
  if (payment.data?.status === 'waiting') return <Navigate to={payment.data.route} replace />;
  if (transactionId) {
    const done = (
      <ButtonLink to="/home" replace>
        {t('confirm.done')}
      </ButtonLink>
    );
    return (
      <SlipScreen
        title={t('topUp.receipt')}
        back={false}
        transactionId={transactionId}
        next={done}
      />
    );
  }
  return (
    <Screen title={t('topUp.title')}>
      <Loaded query={payment}>
        {({ status }) => (
          <EmptyState
            drawing="declined"
            title={t('topUp.failed')}
            text={t(status === 'timeout' ? 'topUp.timedOut' : 'topUp.cancelled')}
          >
            <ButtonLink to="/deposit" replace>
              {t('topUp.again')}
            </ButtonLink>
          </EmptyState>
        )}
      </Loaded>
    </Screen>
  );
}

export function TopUpConfirmScreen(): ReactNode {
  const paymentId = useSearchParams()[0].get('payment');
  const { draft, result } = useTopUpDraft();
  if (paymentId) return <Receipt paymentId={paymentId} />;
  if (draft) return <ReviewTopUp draft={draft} />;
  return <Navigate to={result?.route ?? '/deposit'} replace />;
}
