import { useAction } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { PicturePicker } from '@krapao/media/web';
import { formatBaht } from '@krapao/thai';
import { Notice, Panel, Screen } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { PaymentView } from '../../contract';
import { BANK_SLIP, submitSlip } from '../../contract/slips';
import { AmountDue } from '../amount-due';
import { PaymentSlip } from '../receipt/payment-slip';
import { useT } from '../texts';
import { PageLink, WithPayment } from '../with-payment';

function Upload({ payment }: { payment: PaymentView }): ReactNode {
  const t = useT();
  const description = payment.description[useLanguage()];
  const submit = useAction(submitSlip);
  const { paymentId, returnedSatang } = payment;
  if (payment.status === 'completed') {
    const onward = <PageLink href={payment.receiptRoute}>{t('result.continue')}</PageLink>;
    return (
      <Screen title={t('wait.title')} back={false} footer={onward}>
        <PaymentSlip payment={payment} />
      </Screen>
    );
  }
  return (
    <Screen title={t('slip.title')} back={`/payment?id=${paymentId}`}>
      <Panel>
        <AmountDue label={description} satang={payment.amountSatang - payment.pointsSatang} />
      </Panel>
      <Notice tone="warning">
        {returnedSatang > 0 && t('result.returned', { amount: formatBaht(returnedSatang) })}
      </Notice>
      <Notice tone="brand">{payment.slipInReview && t('slip.inReview')}</Notice>
      <p>{t('slip.how')}</p>
      <PicturePicker
        purpose={BANK_SLIP}
        camera="environment"
        onUploaded={({ id }) => submit.mutateAsync({ paymentId, fileId: id })}
      />
    </Screen>
  );
}

export function UploadScreen(): ReactNode {
  const t = useT();
  return (
    <WithPayment title={t('slip.title')}>{(payment) => <Upload payment={payment} />}</WithPayment>
  );
}
