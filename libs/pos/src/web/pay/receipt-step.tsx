import { PaymentSlip, usePayment } from '@krapao/payments/web';
import { ButtonLink, Loaded, OutsideLink, Screen, Skeleton } from '@krapao/ui';
import type { ReactNode } from 'react';
import { usePaymentDraft } from '../store';
import { useT } from '../texts';

export function ReceiptStep({ paymentId }: { paymentId: string }): ReactNode {
  const t = useT();
  const returnUrl = usePaymentDraft(
    ({ result }) => result?.paymentId === paymentId && result.returnUrl,
  );
  const done = (
    <>
      {returnUrl && (
        <OutsideLink href={returnUrl} target="_self">
          {t('pay.backToSite', { site: new URL(returnUrl).hostname })}
        </OutsideLink>
      )}
      <ButtonLink to="/home" replace variant={returnUrl ? 'plain' : undefined}>
        {t('done')}
      </ButtonLink>
    </>
  );
  return (
    <Screen title={t('pay.receipt')} back={false} footer={done}>
      <Loaded query={usePayment(paymentId)} skeleton={<Skeleton h="420px" />}>
        {(payment) => <PaymentSlip payment={payment} />}
      </Loaded>
    </Screen>
  );
}
