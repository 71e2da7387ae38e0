import { useCallForm } from '@krapao/form';
import { RequestDialog, useRequestSent } from '@krapao/staff/console';
import { parseAmount } from '@krapao/thai';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { type Licence, recordLicenceSale } from '../contract/licences';
import { useT } from './texts';

export function SaleDialog({ licence, onClose }: { licence: Licence; onClose(): void }): ReactNode {
  const t = useT();
  const form = useCallForm(recordLicenceSale, {
    defaultValues: { amountSatang: '', reason: '' },
    toInput: ({ amountSatang, reason }) => ({
      corpId: licence.corpId,
      amountSatang: parseAmount(amountSatang),
      reason,
    }),
    onSuccess: useRequestSent(onClose),
  });
  return (
    <RequestDialog title={`${t('sale.title')}: ${licence.name}`} form={form} onClose={onClose}>
      <TextField
        label={t('sale.amount')}
        hint={t('sale.hint')}
        inputMode="decimal"
        autoComplete="off"
        {...form.field('amountSatang')}
      />
    </RequestDialog>
  );
}
