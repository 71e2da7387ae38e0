import { Flex, Stack } from '@chakra-ui/react';
import { useSurroundingForm } from '@krapao/form';
import type { Localized } from '@krapao/protocol';
import { BothLanguages, SmallButton } from '@krapao/staff/console';
import { Checkbox, SelectField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { QUESTION_KINDS, type Question } from '../../contract';
import { useT } from '../texts';

/** A question as it is edited: each language's options are one text, a line each. */
export type QuestionForm = Omit<Question, 'options'> & { options: Localized };

const linesOf = (text = ''): string[] =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

export function toForm({ options, ...question }: Question): QuestionForm {
  return {
    ...question,
    options: {
      th: options.map(({ th }) => th).join('\n'),
      en: options.map(({ en }) => en).join('\n'),
    },
  };
}

export function fromForm({ options, ...question }: QuestionForm): Question {
  const english = linesOf(options.en);
  const paired = linesOf(options.th).map((th, index) => ({ th, en: english[index] ?? '' }));
  return { ...question, options: question.kind === 'choice' ? paired : [] };
}

export function QuestionFields({
  index,
  onRemove,
}: {
  index: number;
  onRemove?(): void;
}): ReactNode {
  const t = useT();
  const form = useSurroundingForm<{ questions: QuestionForm[] }>();
  const name = `questions.${index}` as const;

  function checkOptions(text: string): string | undefined {
    const { th, en } = form.getValues(`${name}.options`);
    const lines = linesOf(text);
    if (lines.length < 2 || lines.length > 12) return t('surveys.optionsHint');
    if (lines.some((line) => line.length > 100)) return t('tooLong', { maxLength: 100 });
    return linesOf(th).length === linesOf(en).length ? undefined : t('surveys.optionsDiffer');
  }

  return (
    <Stack gap={2} p={3} bg="page" rounded="control">
      <BothLanguages
        name={`${name}.text`}
        label={`${t('question')} ${index + 1}`}
        maxLength={200}
      />
      <SelectField label={t('surveys.kind')} {...form.field(`${name}.kind`)}>
        {QUESTION_KINDS.map((kind) => (
          <option key={kind} value={kind}>
            {t(`surveys.kinds.${kind}`)}
          </option>
        ))}
      </SelectField>
      {useWatch({ name: `${name}.kind` }) === 'choice' && (
        <BothLanguages
          name={`${name}.options`}
          label={t('surveys.options')}
          hint={t('surveys.optionsHint')}
          maxLength={1300}
          multiline
          check={checkOptions}
        />
      )}
      <Flex align="center" justify="space-between">
        <Checkbox label={t('surveys.mustAnswer')} {...form.field(`${name}.required`)} />
        {onRemove && (
          <SmallButton variant="plain" color="danger" onClick={onRemove}>
            {t('delete')}
          </SmallButton>
        )}
      </Flex>
    </Stack>
  );
}
