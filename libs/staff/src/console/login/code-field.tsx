import { useSurroundingForm } from '@krapao/form';
import { TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';

/** The authenticator's code, as `code` of the surrounding form. */
export function CodeField(): ReactNode {
  const t = useT();
  const form = useSurroundingForm<{ code: string }>();
  return (
    <TextField
      label={t('login.code')}
      inputMode="numeric"
      autoComplete="one-time-code"
      {...form.field('code', { invalid: t('login.codeInvalid') })}
    />
  );
}
