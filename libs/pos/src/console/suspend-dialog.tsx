import { useAction } from '@krapao/api-client';
import { Dialog } from '@krapao/staff/console';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { suspendStore } from '../contract/staff';
import { ReasonField } from './reason-field';
import type { StoreDialogProps } from './store-dialog';
import { useT } from './texts';

export function SuspendDialog({ store, onClose }: StoreDialogProps): ReactNode {
  const t = useT();
  const { storeId, name, suspension } = store;
  const suspend = useAction(suspendStore);
  const { control, handleSubmit } = useForm<{ reason: string }>();
  const submit = handleSubmit(({ reason }) =>
    suspend.mutateAsync({ storeId, suspension: suspension ? null : reason }).then(onClose),
  );
  return (
    <Dialog
      title={name}
      submitLabel={t(suspension ? 'suspend.resume' : 'suspend.title')}
      danger={!suspension}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>{suspension ? t('suspend.was', { suspension }) : t('suspend.effect')}</p>
      {!suspension && <ReasonField control={control} />}
    </Dialog>
  );
}
