import { parseDate } from '@krapao/thai';
import { Notice } from '@krapao/ui';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { birthDateLocalOf } from '../../contract';
import { BirthDateField } from '../parts/birth-date-field';
import { GenderField } from '../parts/gender-field';
import { StepForm, StepTitle } from '../parts/step-form';
import { useT } from '../texts';

interface AnswerFormProps {
  onAnswer(answer: { gender: 'M' | 'F'; birthDateLocal: string }): Promise<void>;
}

export function AnswerForm({ onAnswer }: AnswerFormProps): ReactNode {
  const t = useT();
  const form = useForm<{ birthDate: string; gender: 'M' | 'F' }>({
    defaultValues: { birthDate: '' },
  });
  const submit = form.handleSubmit(({ gender, birthDate }) =>
    onAnswer({ gender, birthDateLocal: birthDateLocalOf(parseDate(birthDate) ?? '') }),
  );
  return (
    <FormProvider {...form}>
      <StepForm submitLabel={t('confirm')} onSubmit={submit}>
        <StepTitle title={t('reset.answerTitle')} text={t('reset.answerText')} />
        <BirthDateField />
        <GenderField />
        <Notice tone="warning">{t('reset.answerWarning')}</Notice>
      </StepForm>
    </FormProvider>
  );
}
