import { useCallForm } from '@krapao/form';
import { Dialog } from '@krapao/staff/console';
import type { ReactNode } from 'react';
import { suspendStore } from '../contract/staff';
import { ReasonField } from './reason-field';
import type { StoreDialogProps } from './store-dialog';
import { useT } from './texts';

export function SuspendDialog({ store, onClose }: StoreDialogProps): ReactNode {
  const t = useT();
  const { storeId, name, suspension } = store;
  const form = useCallForm(suspendStore, {
    edits: store,
    defaultValues: { reason: '' },
    toInput: ({ reason }) => ({ storeId, suspension: suspension ? null : reason }),
    onSuccess: onClose,
  });
  return (
    <Dialog
      title={name}
      submitLabel={t(suspension ? 'suspend.resume' : 'suspend.title')}
      danger={!suspension}
      form={form}
      onClose={onClose}
    >
      <p>{suspension ? t('suspend.was', { suspension }) : t('suspend.effect')}</p>
      {!suspension && <ReasonField at="suspension" />}
    </Dialog>
  );
}
