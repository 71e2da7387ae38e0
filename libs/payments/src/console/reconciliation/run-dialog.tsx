import { serverNow, useAction } from '@krapao/api-client';
import { Dialog } from '@krapao/staff/console';
import { bangkokDay } from '@krapao/thai';
import { showToast, TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { reconcileNow } from '../../contract/finance';
import { useT } from '../texts';

export function RunDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const run = useAction(reconcileNow);
  const [today] = useState(() => bangkokDay(serverNow()));
  const [day, setDay] = useState(today);

  async function submit(): Promise<void> {
    await run.mutateAsync({ day });
    showToast('success', t('days.queued'));
    onClose();
  }
  return (
    <Dialog title={t('days.run')} submitLabel={t('confirm')} onSubmit={submit} onClose={onClose}>
      <TextField
        type="date"
        label={t('days.day')}
        max={today}
        value={day}
        onChange={({ target }) => setDay(target.value)}
      />
    </Dialog>
  );
}
