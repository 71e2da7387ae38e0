import type { FieldProps } from '@krapao/form';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from './texts';

export function AmountField(field: FieldProps): ReactNode {
  const t = useT();
  return (
    <TextField
      label={t('amount')}
      inputMode="decimal"
      textStyle="amount"
      py={1}
      autoComplete="off"
      placeholder="0.00"
      {...field}
    />
  );
}
