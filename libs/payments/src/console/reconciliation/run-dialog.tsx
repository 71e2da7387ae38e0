import { serverNow } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { Dialog } from '@krapao/staff/console';
import { bangkokDay } from '@krapao/thai';
import { showToast, TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { reconcileNow } from '../../contract/finance';
import { useT } from '../texts';

export function RunDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();

  const [today] = useState(() => bangkokDay(serverNow()));
  const form = useCallForm(reconcileNow, {
    defaultValues: { day: today },
    toInput: (values) => values,
    onSuccess() {
      showToast('success', t('days.queued'));
      onClose();
    },
  });
  return (
    <Dialog title={t('days.run')} submitLabel={t('confirm')} form={form} onClose={onClose}>
      <TextField type="date" label={t('days.day')} max={today} {...form.field('day')} />
    </Dialog>
  );
}
