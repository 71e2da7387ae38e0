import type { FieldProps } from '@krapao/form';
import { SelectField, TextAreaField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import type { FieldKind } from './kinds';

interface ValueFieldProps extends FieldProps {
  kind: FieldKind['name'];
  label: string;
  hint?: string;
}

export function ValueField({ kind, ...field }: ValueFieldProps): ReactNode {
  const t = useT();
  if (kind === 'flag') {
    return (
      <SelectField {...field}>
        <option value="true">{t('settings.on')}</option>
        <option value="false">{t('settings.off')}</option>
      </SelectField>
    );
  }

  if (kind === 'text') return <TextAreaField {...field} />;
  return <TextField inputMode={kind === 'link' ? 'url' : 'decimal'} {...field} />;
}
