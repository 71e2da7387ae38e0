import { useAction } from '@krapao/api-client';
import { Dialog, useTellIfAsked } from '@krapao/staff/console';
import { formatHundredths, parseAmount } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { setStoreLimit } from '../contract/staff';
import type { StoreDialogProps } from './store-dialog';
import { useT } from './texts';

export function LimitDialog({ store, onClose }: StoreDialogProps): ReactNode {
  const t = useT();
  const setLimit = useAction(setStoreLimit);
  const tellIfAsked = useTellIfAsked();
  const { register, handleSubmit, formState } = useForm({
    defaultValues: { limit: formatHundredths(store.dailyLimitSatang) },
  });
  const submit = handleSubmit(({ limit }) =>
    setLimit
      .mutateAsync({ storeId: store.storeId, dailyLimitSatang: parseAmount(limit) })
      .then(tellIfAsked)
      .then(onClose),
  );
  return (
    <Dialog title={store.name} submitLabel={t('limit.save')} onSubmit={submit} onClose={onClose}>
      <TextField
        label={t('limit.field')}
        hint={t('limit.hint')}
        inputMode="decimal"
        error={formState.errors.limit && t('limit.invalid')}
        {...register('limit', {
          validate: (typed) => !typed.trim() || Boolean(parseAmount(typed)),
        })}
      />
    </Dialog>
  );
}
