import { useCallForm } from '@krapao/form';
import { Dialog } from '@krapao/staff/console';
import { parseWhole } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { BATCH_MAX_SIZE, createCardBatch } from '../../contract/staff';
import { useT } from '../texts';

export function BatchDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const form = useCallForm(createCardBatch, {
    defaultValues: { label: '', size: '' },
    toInput: ({ label, size }) => ({ label, size: parseWhole(size) }),
    onSuccess: onClose,
  });
  return (
    <Dialog title={t('batches.add')} submitLabel={t('batches.issue')} form={form} onClose={onClose}>
      <TextField
        label={t('batches.label')}
        maxLength={200}
        {...form.field('label', { required: t('batches.labelRequired') })}
      />
      <TextField
        label={t('batches.size')}
        inputMode="numeric"
        {...form.field('size', { invalid: t('batches.sizeInvalid', { max: BATCH_MAX_SIZE }) })}
      />
    </Dialog>
  );
}
