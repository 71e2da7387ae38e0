import { PaymentSlip, usePayment } from '@krapao/payments/web';
import { ButtonLink, EmptyState, Loaded, Navigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export function Receipt({ paymentId }: { paymentId: string }): ReactNode {
  const t = useT();
  return (
    <Loaded query={usePayment(paymentId)}>
      {(payment) =>
        payment.status === 'waiting' || payment.status === 'held' ? (
          <Navigate to={payment.route} replace />
        ) : (
          <>
            {payment.status === 'completed' ? (
              <PaymentSlip payment={payment} />
            ) : (
              <EmptyState drawing="declined" title={t(`pool.${payment.status}`)} />
            )}
            <ButtonLink to="/ai/corporate?tab=pool" replace>
              {t('pool.back')}
            </ButtonLink>
          </>
        )
      }
    </Loaded>
  );
}
