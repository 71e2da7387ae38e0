import { useSurroundingForm } from '@krapao/form';
import { TextField } from '@krapao/ui';
import type { ComponentProps, ReactNode } from 'react';
import { useT } from '../texts';
import type { Details } from './details';

interface ParsedFieldProps extends ComponentProps<typeof TextField> {
  name: keyof Details;
  parse(text: string): string | null;
  /** The error for text that `parse` cannot read. */
  invalid: string;
  optional?: boolean;
}

export function ParsedField({
  name,
  parse,
  invalid,
  optional,
  ...field
}: ParsedFieldProps): ReactNode {
  const t = useT();
  const form = useSurroundingForm<Details>();
  function check(text: string): string | undefined {
    if (!text.trim()) return optional ? undefined : t('required');
    return parse(text) === null ? invalid : undefined;
  }
  return (
    <TextField autoComplete="off" spellCheck={false} {...field} {...form.field(name, { check })} />
  );
}
