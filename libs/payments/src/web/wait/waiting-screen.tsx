import { formatBaht } from '@krapao/thai';
import { ButtonLink, EmptyState, Navigate, Notice, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import { isOutside, takesSlip, type PaymentView } from '../../contract';
import { PaymentSlip } from '../receipt/payment-slip';
import { useT } from '../texts';
import { WithPayment } from '../with-payment';
import { OtherWays } from './other-ways';
import { Waiting } from './waiting';

function Result({ payment }: { payment: PaymentView }): ReactNode {
  const t = useT();
  const { status, source, returnedSatang } = payment;
  const onward = (
    <ButtonLink to={payment.receiptRoute} replace>
      {t('result.continue')}
    </ButtonLink>
  );
  return (
    <Screen title={t('wait.title')} back={false} footer={onward}>
      <Notice tone="warning">
        {returnedSatang > 0 && t('result.returned', { amount: formatBaht(returnedSatang) })}
      </Notice>
      {status === 'timeout' || status === 'cancelled' ? (
        <>
          <Notice tone="brand">{payment.slipInReview && t('slip.inReview')}</Notice>
          <EmptyState drawing="clock" title={t(`result.${status}`)} text={t('result.endedText')}>
            {takesSlip(source) && (
              <ButtonLink variant="secondary" to={`/slip?id=${payment.paymentId}`}>
                {t('wait.sendSlip')}
              </ButtonLink>
            )}
          </EmptyState>
        </>
      ) : (
        <PaymentSlip payment={payment} />
      )}
    </Screen>
  );
}

function Declined({ payment }: { payment: PaymentView }): ReactNode {
  const t = useT();
  return (
    <Screen
      title={t('wait.title')}
      footer={<ButtonLink to={payment.chooserRoute}>{t('declined.again')}</ButtonLink>}
    >
      <EmptyState drawing="declined" title={t('declined.title')} text={t('declined.text')} />
      <OtherWays payment={payment} />
    </Screen>
  );
}

/** All that it shows comes from the server, so it survives leaving and coming back. */
export function WaitingScreen(): ReactNode {
  const t = useT();
  return (
    <WithPayment title={t('wait.title')}>
      {(payment) => {
        const { status, source, reference } = payment;
        if (status !== 'waiting') return <Result payment={payment} />;
        if (!source || !isOutside(source) || !reference)
          return <Navigate to={payment.chooserRoute} replace />;
        if (payment.declined) return <Declined payment={payment} />;
        return <Waiting payment={payment} source={source} reference={reference} />;
      }}
    </WithPayment>
  );
}
