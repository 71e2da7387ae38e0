import { useCallForm } from '@krapao/form';
import { Dialog } from '@krapao/staff/console';
import type { ReactNode } from 'react';
import { allowOnlineSales } from '../contract/staff';
import type { StoreDialogProps } from './store-dialog';
import { useT } from './texts';

export function OnlineDialog({ store, onClose }: StoreDialogProps): ReactNode {
  const t = useT();
  const { storeId, name, onlineSales, returnUrl } = store;
  const form = useCallForm(allowOnlineSales, {
    edits: store,
    defaultValues: {},
    toInput: () => ({ storeId, allowed: !onlineSales }),
    onSuccess: onClose,
  });
  return (
    <Dialog
      title={name}
      submitLabel={t(onlineSales ? 'online.stop' : 'online.allow')}
      danger={onlineSales}
      form={form}
      onClose={onClose}
    >
      <p>{t('online.effect')}</p>
      <p>{returnUrl ? t('online.site', { url: returnUrl }) : t('online.noSite')}</p>
    </Dialog>
  );
}
