import { SelectField, TextAreaField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { UseFormRegisterReturn } from 'react-hook-form';
import { useT } from '../texts';
import type { FieldKind } from './kinds';

interface ValueFieldProps extends UseFormRegisterReturn {
  kind: FieldKind['name'];
  label: string;
  invalid: boolean;
  /** A figure's bounds, in words. */
  rule?: string;
}

export function ValueField({ kind, invalid, rule: bounds, ...field }: ValueFieldProps): ReactNode {
  const t = useT();
  if (kind === 'flag') {
    return (
      <SelectField {...field}>
        <option value="true">{t('settings.on')}</option>
        <option value="false">{t('settings.off')}</option>
      </SelectField>
    );
  }
  const rule = kind === 'text' || kind === 'link' ? t(`settings.rules.${kind}`) : bounds;
  const notes = { hint: rule, error: invalid ? rule : undefined };
  if (kind === 'text') return <TextAreaField {...notes} {...field} />;
  return <TextField inputMode={kind === 'link' ? 'url' : 'decimal'} {...notes} {...field} />;
}
