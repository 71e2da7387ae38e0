import { useCallForm } from '@krapao/form';
import type { CallInput } from '@krapao/protocol';
import { parseDate } from '@krapao/thai';
import { Notice } from '@krapao/ui';
import type { ReactNode } from 'react';
import { birthDateLocalOf, memberAnswer } from '../../contract';
import { BirthDateField } from '../parts/birth-date-field';
import { GenderField } from '../parts/gender-field';
import { StepForm, StepTitle } from '../parts/step-form';
import { useT } from '../texts';

interface AnswerFormProps {
  memberId: string;
  /** Shows its own failures. */
  onAnswer(answer: CallInput<typeof memberAnswer>): Promise<void>;
}

export function AnswerForm({ memberId, onAnswer }: AnswerFormProps): ReactNode {
  const t = useT();
  const form = useCallForm(memberAnswer, {
    defaultValues: { birthDate: '', gender: '' },
    toInput: ({ gender, birthDate }) => ({
      memberId,
      gender,
      birthDateLocal: birthDateLocalOf(parseDate(birthDate) ?? ''),
    }),
    send: onAnswer,
  });
  return (
    <StepForm submitLabel={t('confirm')} form={form}>
      <StepTitle title={t('reset.answerTitle')} text={t('reset.answerText')} />
      <BirthDateField />
      <GenderField />
      <Notice tone="warning">{t('reset.answerWarning')}</Notice>
    </StepForm>
  );
}
