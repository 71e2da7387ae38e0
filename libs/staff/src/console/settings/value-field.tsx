import { SelectField, TextAreaField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';
import { useT } from '../texts';
import type { FieldKind } from './kinds';

interface ValueFieldProps extends UseFormRegisterReturn {
  kind: FieldKind['name'];
  label: string;
  invalid: boolean;
}

export function ValueField({ kind, invalid, ...field }: ValueFieldProps): ReactNode {
  const t = useT();
  if (kind === 'flag') {
    const options = [
      { value: 'true', label: t('settings.on') },
      { value: 'false', label: t('settings.off') },
    ];
    return <SelectField options={options} {...field} />;
  }
  const rule = t(`settings.rules.${kind}`);
  const notes = { hint: rule, error: invalid ? rule : undefined };
  if (kind === 'text') return <TextAreaField {...notes} {...field} />;
  return <TextField inputMode={kind === 'link' ? 'url' : 'decimal'} {...notes} {...field} />;
}
