import { useCallForm } from '@krapao/form';
import { Dialog, useTellIfAsked } from '@krapao/staff/console';
import { formatHundredths, parseAmount } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { recordChargeback, type PaymentRow } from '../../contract/finance';
import { useT } from '../texts';

interface ChargebackDialogProps {
  payment: PaymentRow;
  onClose(): void;
}

export function ChargebackDialog({ payment, onClose }: ChargebackDialogProps): ReactNode {
  const t = useT();

  const tellIfAsked = useTellIfAsked();
  const form = useCallForm(recordChargeback, {
    defaultValues: {
      amountSatang: formatHundredths(payment.amountSatang - payment.pointsSatang),
      reason: '',
    },
    toInput: ({ amountSatang, reason }) => ({
      paymentId: payment.id,
      amountSatang: parseAmount(amountSatang),
      reason,
    }),
    refusals: { amountSatang: ['chargeback_too_large'] },
    onSuccess(outcome) {
      tellIfAsked(outcome);
      onClose();
    },
  });

  return (
    <Dialog
      title={t('chargebacks.record')}
      submitLabel={t('confirm')}
      danger
      form={form}
      onClose={onClose}
    >
      <p>{t('chargebacks.effect', { memberId: payment.memberId })}</p>
      <TextField
        label={t('amount')}
        inputMode="decimal"
        {...form.field('amountSatang', { invalid: t('chargebacks.amountInvalid') })}
      />
      <TextField label={t('chargebacks.case')} maxLength={200} {...form.field('reason')} />
    </Dialog>
  );
}
