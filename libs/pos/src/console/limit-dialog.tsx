import { useCallForm } from '@krapao/form';
import { Dialog, useTellIfAsked } from '@krapao/staff/console';
import { formatHundredths, parseAmount } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { setStoreLimit } from '../contract/staff';
import type { StoreDialogProps } from './store-dialog';
import { useT } from './texts';

export function LimitDialog({ store, onClose }: StoreDialogProps): ReactNode {
  const t = useT();

  const tellIfAsked = useTellIfAsked();
  const form = useCallForm(setStoreLimit, {
    edits: store,
    defaultValues: { limit: formatHundredths(store.dailyLimitSatang) },
    // Null is for an empty field alone, since it gives the store the usual limit.
    toInput: ({ limit }) => ({
      storeId: store.storeId,
      dailyLimitSatang: limit.trim() ? (parseAmount(limit) ?? NaN) : null,
    }),
    onSuccess(outcome) {
      tellIfAsked(outcome);
      onClose();
    },
  });
  return (
    <Dialog title={store.name} submitLabel={t('limit.save')} form={form} onClose={onClose}>
      <TextField
        label={t('limit.field')}
        hint={t('limit.hint')}
        inputMode="decimal"
        {...form.field('limit', { at: 'dailyLimitSatang', invalid: t('limit.invalid') })}
      />
    </Dialog>
  );
}
