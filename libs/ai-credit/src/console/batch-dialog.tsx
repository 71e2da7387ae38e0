import { useAction } from '@krapao/api-client';
import { Dialog, useNavigate, useTellIfAsked } from '@krapao/staff/console';
import { cleanTyped } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { BATCH_LIMITS, issueBatch } from '../contract';
import { useT } from './texts';

const wholeOf = (typed: string): number =>
  Number(/^\d+$/.exec(cleanTyped(typed).replaceAll(',', ''))?.[0]);

export function BatchDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const issue = useAction(issueBatch);
  const tellIfAsked = useTellIfAsked();
  const { register, handleSubmit, formState } = useForm({
    defaultValues: { name: '', count: '', months: '1', lastDay: '' },
  });
  const submit = handleSubmit(async ({ name, count, months, lastDay }) => {
    const terms = {
      name,
      count: wholeOf(count),
      months: wholeOf(months),
      lastDay: lastDay || null,
    };
    const outcome = await issue.mutateAsync(terms);
    if (tellIfAsked(outcome)) onClose();
    else await navigate(`/pro-codes/${outcome.batchId}`);
  });

  return (
    <Dialog title={t('issue')} submitLabel={t('save')} onSubmit={submit} onClose={onClose}>
      <TextField
        label={t('name')}
        maxLength={100}
        error={formState.errors.name && t('nameRequired')}
        {...register('name', { validate: (text) => text.trim() !== '' })}
      />
      {(['count', 'months'] as const).map((field) => (
        <TextField
          key={field}
          label={t(field)}
          inputMode="numeric"
          error={formState.errors[field] && t('range', { max: BATCH_LIMITS[field] })}
          {...register(field, {
            validate: (text) => wholeOf(text) >= 1 && wholeOf(text) <= BATCH_LIMITS[field],
          })}
        />
      ))}
      <TextField
        type="date"
        label={t('lastDay')}
        hint={t('lastDayHint')}
        {...register('lastDay')}
      />
    </Dialog>
  );
}
