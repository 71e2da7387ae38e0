import { useAction } from '@krapao/api-client';
import { Dialog, useTellIfAsked } from '@krapao/staff/console';
import { formatHundredths, parseAmount } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { recordChargeback, type PaymentRow } from '../../contract/finance';
import { useT } from '../texts';

interface ChargebackDialogProps {
  payment: PaymentRow;
  onClose(): void;
}

export function ChargebackDialog({ payment, onClose }: ChargebackDialogProps): ReactNode {
  const t = useT();
  const record = useAction(recordChargeback);
  const tellIfAsked = useTellIfAsked();
  const { register, handleSubmit, formState } = useForm({
    defaultValues: {
      amount: formatHundredths(payment.amountSatang - payment.pointsSatang),
      reason: '',
    },
  });

  const submit = handleSubmit(async ({ amount, reason }) => {
    const amountSatang = parseAmount(amount) ?? 0;
    tellIfAsked(await record.mutateAsync({ paymentId: payment.id, amountSatang, reason }));
    onClose();
  });

  return (
    <Dialog
      title={t('chargebacks.record')}
      submitLabel={t('confirm')}
      danger
      onSubmit={submit}
      onClose={onClose}
    >
      <p>{t('chargebacks.effect', { memberId: payment.memberId })}</p>
      <TextField
        label={t('amount')}
        inputMode="decimal"
        error={formState.errors.amount && t('chargebacks.amountInvalid')}
        {...register('amount', { validate: (typed) => Boolean(parseAmount(typed)) })}
      />
      <TextField
        label={t('chargebacks.case')}
        maxLength={200}
        error={formState.errors.reason && t('required')}
        {...register('reason', { validate: (typed) => typed.trim() !== '' })}
      />
    </Dialog>
  );
}
