import { useAction } from '@krapao/api-client';
import { Dialog } from '@krapao/staff/console';
import { cleanTyped } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { BATCH_MAX_SIZE, createCardBatch } from '../../contract/staff';
import { useT } from '../texts';

/** 0 for what is not a size. */
function parseSize(typed: string): number {
  const digits = cleanTyped(typed).replaceAll(',', '');
  return /^\d+$/.test(digits) && Number(digits) <= BATCH_MAX_SIZE ? Number(digits) : 0;
}

export function BatchDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const create = useAction(createCardBatch);
  const { register, handleSubmit, formState } = useForm({ defaultValues: { label: '', size: '' } });
  const submit = handleSubmit(({ label, size }) =>
    create.mutateAsync({ label, size: parseSize(size) }).then(onClose),
  );
  return (
    <Dialog
      title={t('batches.add')}
      submitLabel={t('batches.issue')}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField
        label={t('batches.label')}
        maxLength={200}
        error={formState.errors.label && t('batches.labelRequired')}
        {...register('label', { validate: (typed) => typed.trim() !== '' })}
      />
      <TextField
        label={t('batches.size')}
        inputMode="numeric"
        error={formState.errors.size && t('batches.sizeInvalid', { max: BATCH_MAX_SIZE })}
        {...register('size', { validate: (typed) => parseSize(typed) > 0 })}
      />
    </Dialog>
  );
}
