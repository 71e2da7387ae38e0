import { useAction } from '@krapao/api-client';
import type { Localized } from '@krapao/protocol';
import { BothLanguages, Dialog, SmallButton, useTellIfAsked } from '@krapao/staff/console';
import { formatHundredths, parseAmount } from '@krapao/thai';
import { Checkbox, Notice, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { FormProvider, useFieldArray, useForm } from 'react-hook-form';
import { MAX_REWARD, saveSurvey, type Question, type SurveyForStaff } from '../../contract';
import { useT } from '../texts';
import { fromForm, QuestionFields, toForm, type QuestionForm } from './question-fields';

const NEW_QUESTION: Question = {
  kind: 'rating',
  text: { th: '', en: '' },
  required: true,
  options: [],
};

export function SurveyDialog({
  survey,
  onClose,
}: {
  survey: Partial<SurveyForStaff>;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const save = useAction(saveSurvey);
  const { id, title, open = false, questions = [NEW_QUESTION], answerCount = 0 } = survey;
  const form = useForm<{
    title: Localized;
    open: boolean;
    reward: string;
    questions: QuestionForm[];
  }>({
    defaultValues: {
      title,
      open,
      reward: formatHundredths(survey.rewardHundredths ?? 0),
      questions: questions.map(toForm),
    },
  });
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'questions' });
  const tellIfAsked = useTellIfAsked();
  const submit = form.handleSubmit(({ reward, ...edited }) =>
    save
      .mutateAsync({
        ...edited,
        id,
        rewardHundredths: parseAmount(reward) ?? 0,
        questions: edited.questions.map(fromForm),
      })
      .then(tellIfAsked)
      .then(onClose),
  );

  return (
    <Dialog
      title={t(id ? 'edit' : 'surveys.add')}
      submitLabel={t('save')}
      onSubmit={submit}
      onClose={onClose}
    >
      <FormProvider {...form}>
        <BothLanguages name="title" label={t('heading')} maxLength={120} />
        {answerCount > 0 ? (
          <Notice tone="brand">{t('errors.survey_has_answers')}</Notice>
        ) : (
          <>
            {fields.map((field, index) => (
              <QuestionFields
                key={field.id}
                index={index}
                onRemove={fields.length > 1 ? () => remove(index) : undefined}
              />
            ))}
            <SmallButton
              disabled={fields.length >= 30}
              onClick={() => append(toForm(NEW_QUESTION))}
            >
              {t('surveys.addQuestion')}
            </SmallButton>
          </>
        )}
        <TextField
          label={t('surveys.reward')}
          inputMode="decimal"
          error={
            form.formState.errors.reward && t('surveys.rewardInvalid', { max: MAX_REWARD / 100 })
          }
          {...form.register('reward', {
            validate: (text) =>
              /^[0.\s]*$/.test(text) || (parseAmount(text) ?? Infinity) <= MAX_REWARD,
          })}
        />
        <Checkbox label={t('surveys.openIt')} {...form.register('open')} />
      </FormProvider>
    </Dialog>
  );
}
