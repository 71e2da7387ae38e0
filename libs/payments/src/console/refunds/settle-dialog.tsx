import { useCallForm } from '@krapao/form';
import { Dialog, useTellIfAsked } from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { ChoiceField, Notice, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { RETURN_WAYS, settleReturn, type ReturnRow } from '../../contract/finance';
import { useT } from '../texts';

export function SettleDialog({ owed, onClose }: { owed: ReturnRow; onClose(): void }): ReactNode {
  const t = useT();

  const tellIfAsked = useTellIfAsked();
  const form = useCallForm(settleReturn, {
    defaultValues: { way: '', proof: '' },
    toInput: ({ way, proof }) => ({
      returnId: owed.id,
      way,
      proof: way === 'by_hand' ? proof : undefined,
    }),
    refusals: { way: ['payee_not_ready', 'source_not_offered'] },
    onSuccess(outcome) {
      tellIfAsked(outcome);
      onClose();
    },
  });
  const way = form.watch('way');
  const ways = RETURN_WAYS.filter((value) => value !== 'provider' || owed.source === 'bank_card');
  return (
    <Dialog
      title={t('refunds.dialog', { amount: formatBaht(owed.amountSatang) })}
      submitLabel={t('confirm')}
      form={form}
      onClose={onClose}
    >
      <Notice tone="warning">{owed.status === 'unknown' && t('refunds.checkFirst')}</Notice>
      <ChoiceField
        stacked
        label={t('refunds.way')}
        options={ways.map((value) => ({ value, label: t(`refunds.ways.${value}`) }))}
        {...form.field('way')}
      />
      {way === 'by_hand' && (
        <TextField
          label={t('refunds.proof')}
          maxLength={100}
          {...form.field('proof', { required: true })}
        />
      )}
    </Dialog>
  );
}
