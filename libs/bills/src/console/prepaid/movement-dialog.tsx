import { useCallForm } from '@krapao/form';
import { RequestDialog, useRequestSent } from '@krapao/staff/console';
import { parseAmount } from '@krapao/thai';
import { SelectField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { PREPAID_MOVEMENTS, requestPrepaidMovement } from '../../contract/staff';
import { useT } from '../texts';

export function MovementDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const form = useCallForm(requestPrepaidMovement, {
    defaultValues: { movement: 'deposit', amountSatang: '', proof: '', reason: '' },
    toInput: (typed) => ({ ...typed, amountSatang: parseAmount(typed.amountSatang) }),
    refusals: { amountSatang: ['prepaid_too_low'], proof: ['proof_used'] },
    onSuccess: useRequestSent(onClose),
  });
  return (
    <RequestDialog title={t('prepaid.record')} form={form} onClose={onClose}>
      <SelectField label={t('prepaid.movement')} {...form.field('movement')}>
        {PREPAID_MOVEMENTS.map((movement) => (
          <option key={movement} value={movement}>
            {t(`prepaid.movements.${movement}`)}
          </option>
        ))}
      </SelectField>
      <TextField
        label={t('amount')}
        inputMode="decimal"
        {...form.field('amountSatang', { invalid: t('prepaid.amountInvalid') })}
      />
      <TextField label={t('prepaid.proof')} {...form.field('proof', { required: true })} />
    </RequestDialog>
  );
}
