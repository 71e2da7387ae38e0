import { useCallForm } from '@krapao/form';
import { Dialog, useNavigate, useTellIfAsked } from '@krapao/staff/console';
import { parseWhole } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { BATCH_LIMITS, issueBatch } from '../contract';
import { useT } from './texts';

export function BatchDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const navigate = useNavigate();

  const tellIfAsked = useTellIfAsked();
  const form = useCallForm(issueBatch, {
    defaultValues: { name: '', count: '', months: '1', lastDay: '' },
    toInput: ({ name, count, months, lastDay }) => ({
      name,
      count: parseWhole(count),
      months: parseWhole(months),
      lastDay: lastDay || null,
    }),
    onSuccess: (outcome) =>
      tellIfAsked(outcome) ? onClose() : navigate(`/pro-codes/${outcome.batchId}`),
  });

  return (
    <Dialog title={t('issue')} submitLabel={t('save')} form={form} onClose={onClose}>
      <TextField
        label={t('name')}
        maxLength={100}
        {...form.field('name', { required: t('nameRequired') })}
      />
      {(['count', 'months'] as const).map((field) => (
        <TextField
          key={field}
          label={t(field)}
          inputMode="numeric"
          {...form.field(field, { invalid: t('range', { max: BATCH_LIMITS[field] }) })}
        />
      ))}
      <TextField
        type="date"
        label={t('lastDay')}
        hint={t('lastDayHint')}
        {...form.field('lastDay')}
      />
    </Dialog>
  );
}
