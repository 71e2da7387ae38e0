import { useCallForm } from '@krapao/form';
import { BothLanguages, Dialog, SmallButton, useTellIfAsked } from '@krapao/staff/console';
import { formatHundredths, parseAmountOrZero } from '@krapao/thai';
import { Checkbox, Notice, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { MAX_REWARD, saveSurvey, type Question, type SurveyForStaff } from '../../contract';
import { useT } from '../texts';
import { fromForm, QuestionFields, toForm } from './question-fields';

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
  const tellIfAsked = useTellIfAsked();
  const {
    id,
    title = { th: '', en: '' },
    open = false,
    questions = [NEW_QUESTION],
    answerCount = 0,
  } = survey;
  const form = useCallForm(saveSurvey, {
    edits: survey,
    defaultValues: {
      title,
      open,
      reward: formatHundredths(survey.rewardHundredths ?? 0),
      questions: questions.map(toForm),
    },
    toInput: ({ reward, ...edited }) => ({
      ...edited,
      id,
      rewardHundredths: parseAmountOrZero(reward.trim() || '0'),
      questions: edited.questions.map(fromForm),
    }),
    onSuccess(outcome) {
      tellIfAsked(outcome);
      onClose();
    },
  });
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'questions' });

  return (
    <Dialog
      title={t(id ? 'edit' : 'surveys.add')}
      submitLabel={t('save')}
      form={form}
      onClose={onClose}
    >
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
          <SmallButton disabled={fields.length >= 30} onClick={() => append(toForm(NEW_QUESTION))}>
            {t('surveys.addQuestion')}
          </SmallButton>
        </>
      )}
      <TextField
        label={t('surveys.reward')}
        inputMode="decimal"
        {...form.field('reward', {
          at: 'rewardHundredths',
          invalid: t('surveys.rewardInvalid', { max: MAX_REWARD / 100 }),
        })}
      />
      <Checkbox label={t('surveys.openIt')} {...form.field('open')} />
    </Dialog>
  );
}
