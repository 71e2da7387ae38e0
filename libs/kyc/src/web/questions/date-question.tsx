import { useLanguage } from '@krapao/i18n';
import { parseDate } from '@krapao/thai';
import { Checkbox, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { dateInWords, LIFELONG } from '../../contract';
import { useT } from '../texts';
import { useAnswer, useApplication } from '../wizard/application';

/** Typed from the document, in either era, and read back in words so that a slip is seen. */
export function DateQuestion({
  name,
}: {
  name: 'birthDate' | 'issueDate' | 'expiryDate';
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { kind } = useApplication();
  const { field, fieldState } = useAnswer(name, t('problems.date', { example: t(`date.${kind}`) }));
  const date = parseDate(field.value);
  const lifelong = name === 'expiryDate' && kind === 'citizen' && field.value === LIFELONG;
  return (
    <div>
      <TextField
        {...field}
        value={lifelong ? t('choices.lifelong') : field.value}
        readOnly={lifelong}
        label={t(`fields.${name}`)}
        placeholder={t(`date.${kind}`)}
        hint={
          date ? dateInWords(date, language) : name === 'birthDate' ? t('date.yearOnly') : undefined
        }
        error={fieldState.error?.message}
        maxLength={40}
        autoComplete="off"
      />
      {name === 'expiryDate' && kind === 'citizen' && (
        <Checkbox
          label={t('date.lifelong')}
          checked={lifelong}
          onChange={() => field.onChange(lifelong ? '' : LIFELONG)}
        />
      )}
    </div>
  );
}
