import { Grid } from '@chakra-ui/react';
import { LANGUAGES } from '@krapao/protocol';
import { TextAreaField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { get, useFormContext } from 'react-hook-form';
import { useT } from '../texts';

interface BothLanguagesProps {
  name: string;
  label: string;
  maxLength: number;
  multiline?: boolean;
  /** Both may be empty, but not just one. */
  optional?: boolean;
}

export function BothLanguages({
  name,
  label,
  maxLength,
  multiline,
  optional,
}: BothLanguagesProps): ReactNode {
  const t = useT();
  const { register, formState, getValues } = useFormContext();
  const Control = multiline ? TextAreaField : TextField;
  const isEmpty = (language: string): boolean => !String(getValues(`${name}.${language}`)).trim();
  return (
    <Grid templateColumns="1fr 1fr" gap={3}>
      {LANGUAGES.map((language) => (
        <Control
          key={language}
          label={`${label} (${t(language === 'th' ? 'thai' : 'english')})`}
          maxLength={maxLength}
          error={get(formState.errors, `${name}.${language}`) ? t('required') : undefined}
          {...register(`${name}.${language}`, {
            validate: () => !isEmpty(language) || Boolean(optional && LANGUAGES.every(isEmpty)),
          })}
        />
      ))}
    </Grid>
  );
}
