import { useAction } from '@krapao/api-client';
import { Dialog, useTellIfAsked } from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { ChoiceField, Notice, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { RETURN_WAYS, settleReturn, type ReturnRow } from '../../contract/finance';
import { useT } from '../texts';

interface Fields {
  way: (typeof RETURN_WAYS)[number];
  proof?: string;
}

export function SettleDialog({ owed, onClose }: { owed: ReturnRow; onClose(): void }): ReactNode {
  const t = useT();
  const settle = useAction(settleReturn);
  const tellIfAsked = useTellIfAsked();
  const { register, handleSubmit, formState, control } = useForm<Fields>({
    shouldUnregister: true,
  });
  const way = useWatch({ control, name: 'way' });
  const ways = RETURN_WAYS.filter((value) => value !== 'provider' || owed.source === 'bank_card');
  return (
    <Dialog
      title={t('refunds.dialog', { amount: formatBaht(owed.amountSatang) })}
      submitLabel={t('confirm')}
      onSubmit={handleSubmit(async (fields) => {
        tellIfAsked(await settle.mutateAsync({ ...fields, returnId: owed.id }));
        onClose();
      })}
      onClose={onClose}
    >
      <Notice tone="warning">{owed.status === 'unknown' && t('refunds.checkFirst')}</Notice>
      <ChoiceField
        stacked
        label={t('refunds.way')}
        options={ways.map((value) => ({ value, label: t(`refunds.ways.${value}`) }))}
        error={formState.errors.way && t('required')}
        {...register('way', { required: true })}
      />
      {way === 'by_hand' && (
        <TextField
          label={t('refunds.proof')}
          maxLength={100}
          error={formState.errors.proof && t('required')}
          {...register('proof', { required: true })}
        />
      )}
    </Dialog>
  );
}
