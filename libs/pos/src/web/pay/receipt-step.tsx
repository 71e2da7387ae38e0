import { PaymentSlip, usePayment } from '@krapao/payments/web';
import { ButtonLink, Loaded, Screen, Skeleton } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

export function ReceiptStep({ paymentId }: { paymentId: string }): ReactNode {
  const t = useT();
  const done = (
    <ButtonLink to="/home" replace>
      {t('done')}
    </ButtonLink>
  );
  return (
    <Screen title={t('pay.receipt')} back={false} footer={done}>
      <Loaded query={usePayment(paymentId)} skeleton={<Skeleton h="420px" />}>
        {(payment) => <PaymentSlip payment={payment} />}
      </Loaded>
    </Screen>
  );
}
