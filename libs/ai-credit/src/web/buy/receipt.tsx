import { useCall } from '@krapao/api-client';
import { PaymentSlip, usePayment } from '@krapao/payments/web';
import { formatHundredths } from '@krapao/thai';
import { ButtonLink, EmptyState, Loaded, Navigate, Notice, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { getCreditAfter } from '../../contract/credit';
import { useT } from '../texts';

// The credit follows its payment by a moment.
const POLL_MS = 1500;

export function Receipt({ paymentId }: { paymentId: string }): ReactNode {
  const t = useT();
  const payment = usePayment(paymentId);
  const isPaid = payment.data?.status === 'completed';
  const credit = useCall(getCreditAfter, { paymentId }, { enabled: isPaid, pollMs: POLL_MS });
  const balance = credit.data?.availableHundredths ?? null;
  if (payment.data?.status === 'waiting') return <Navigate to={payment.data.route} replace />;

  const footer = payment.data && (
    <ButtonLink to={isPaid ? '/ai' : '/add_credit'} replace>
      {t(isPaid ? 'toTools' : 'receipt.again')}
    </ButtonLink>
  );
  return (
    <Screen title={t('receipt.title')} back="/add_credit" footer={footer}>
      <Loaded query={payment}>
        {(paid) =>
          isPaid ? (
            <>
              <Notice tone="success">
                {balance === null
                  ? t('receipt.paid')
                  : t('receipt.balance', { amount: formatHundredths(balance) })}
              </Notice>
              <PaymentSlip payment={paid} />
            </>
          ) : (
            <EmptyState
              drawing={paid.status === 'timeout' ? 'clock' : 'declined'}
              title={t(paid.status === 'timeout' ? 'receipt.timedOut' : 'receipt.cancelled')}
            />
          )
        }
      </Loaded>
    </Screen>
  );
}
