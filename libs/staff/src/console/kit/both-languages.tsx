import { Stack } from '@chakra-ui/react';
import { useSurroundingForm, type FieldProps } from '@krapao/form';
import { LANGUAGES, type Language } from '@krapao/protocol';
import { TextAreaField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useT } from '../texts';
import { FieldPair } from './field-pair';

interface BothLanguagesProps {
  name: string;
  label: string;
  hint?: string;
  maxLength: number;
  multiline?: boolean;
  sideBySide?: boolean;
  /** Both may be empty, but not just one. */
  optional?: boolean;
  /** A further check, which gives the problem. */
  check?(text: string): string | undefined;
}

/** A text of the surrounding form, as `<name>.th` and `<name>.en`. */
export function BothLanguages({
  name,
  label,
  hint,
  maxLength,
  multiline,
  sideBySide,
  optional,
  check,
}: BothLanguagesProps): ReactNode {
  const t = useT();
  const { field, getValues } = useSurroundingForm();
  const isEmpty = (language: Language): boolean => !String(getValues(`${name}.${language}`)).trim();

  const propsOf = (language: Language): FieldProps & { label: string; hint?: string } => ({
    ...field(`${name}.${language}`, {
      check(text = '') {
        if (optional && LANGUAGES.every(isEmpty)) return undefined;
        if (!text.trim()) return t('kit.required');
        return text.length > maxLength ? t('kit.tooLong', { maxLength }) : check?.(text);
      },
    }),
    label: `${label} (${t(`kit.language.${language}`)})`,
    hint,
  });
  const Control = multiline ? TextAreaField : TextField;
  const fields = LANGUAGES.map((language) => <Control key={language} {...propsOf(language)} />);
  return sideBySide ? <FieldPair>{fields}</FieldPair> : <Stack gap={2}>{fields}</Stack>;
}
