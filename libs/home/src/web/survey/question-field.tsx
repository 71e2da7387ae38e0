import { useLanguage } from '@krapao/i18n';
import { ChoiceField, TextAreaField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { ANSWER_MAX_LENGTH, RATINGS, type Answer, type Question } from '../../contract/survey';
import { useT } from '../texts';

interface QuestionFieldProps {
  number: number;
  question: Question;
  answer: Answer;
  error?: string;
  onAnswer(answer: Answer): void;
}

export function QuestionField({
  number,
  question,
  answer,
  error,
  onAnswer,
}: QuestionFieldProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const label = `${number}. ${question.text[language]}${question.required ? '' : ` ${t('survey.optional')}`}`;
  const field = { label, error, value: String(answer ?? '') };
  if (question.kind === 'text') {
    return (
      <TextAreaField
        {...field}
        maxLength={ANSWER_MAX_LENGTH}
        onChange={({ target }) => onAnswer(target.value)}
      />
    );
  }

  const isRating = question.kind === 'rating';
  const options = isRating
    ? RATINGS.map((rating) => ({ value: String(rating), label: String(rating) }))
    : question.options.map((option, index) => ({ value: String(index), label: option[language] }));
  return (
    <ChoiceField
      {...field}
      name={`question-${number}`}
      options={options}
      stacked={!isRating}
      hint={isRating ? t('survey.scale') : undefined}
      onChange={({ target }) => onAnswer(Number(target.value))}
    />
  );
}
