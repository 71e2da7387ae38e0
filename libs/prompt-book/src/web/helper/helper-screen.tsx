import { Box, Grid, Stack } from '@chakra-ui/react';
import { Form, useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { cleanTyped } from '@krapao/thai';
import {
  Button,
  ButtonLink,
  Screen,
  SelectField,
  Sheet,
  TextAreaField,
  TextField,
} from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { MAX_LENGTHS } from '../../contract/book';
import { savePrompt } from '../../contract/own';
import { BOOK, useToolRoute } from '../links';
import { useCopy } from '../parts/copy';
import { PromptSheet } from '../parts/prompt-sheet';
import { useHelperDraft } from '../store';
import { useT } from '../texts';
import { ANSWER_LANGUAGES, compose, LENGTHS, TONES, type Answers } from './compose';

const FORM = 'helper-form';
const BLANK = { job: '', jobDetail: '', character: '', perspective: '', result: '', words: '' };

function Built({
  name,
  detail,
  onClose,
}: {
  name: string;
  detail: string;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const copy = useCopy();
  const chat = useToolRoute('chat', detail);
  const [saving, setSaving] = useState(false);
  if (saving)
    return (
      <PromptSheet
        title={t('prompt.keep')}
        draft={{ name, detail }}
        onClose={() => setSaving(false)}
      />
    );
  return (
    <Sheet title={t('helper.ready')} onClose={onClose}>
      <Stack gap={3}>
        <Box p={3} bg="page" rounded="control" whiteSpace="pre-wrap">
          {detail}
        </Box>
        <Grid templateColumns="auto 1fr" gap={2}>
          <Button variant="secondary" onClick={() => copy(detail)}>
            {t('prompt.copy')}
          </Button>
          <Button variant="secondary" onClick={() => setSaving(true)}>
            {t('prompt.keep')}
          </Button>
        </Grid>
        <ButtonLink to={chat}>{t('helper.useInChat')}</ButtonLink>
      </Stack>
    </Sheet>
  );
}

export function HelperScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [built, setBuilt] = useState<{ name: string; detail: string }>();
  const defaultValues: Answers = useHelperDraft.getState().answers ?? {
    ...BLANK,
    language,
    length: 'moderate',
    tone: 'friendly',
  };
  // What it builds must be fit to keep, which the member may do in the next step.
  const form = useCallForm(savePrompt, {
    defaultValues,
    keeps: Object.keys(defaultValues) as (keyof Answers)[],
    toInput: (answers) => ({ name: answers.job.trim().slice(0, 60), detail: compose(answers, t) }),
    later: ['folder', 'description', 'tool'],
    send(prompt, answers) {
      useHelperDraft.setState({ answers });
      setBuilt(prompt);
    },
  });

  function checkLength(answers: Answers): string | false {
    const { length } = compose(answers, t);
    return length > MAX_LENGTHS.detail && t('helper.tooLong', { length, max: MAX_LENGTHS.detail });
  }

  const choices = {
    language: ANSWER_LANGUAGES.map((value) => [value, t(`languages.${value}`)]),
    tone: TONES.map((value) => [value, t(`tones.${value}`)]),
    length: LENGTHS.map((value) => [value, t(`lengths.${value}`)]),
  };
  const footer = (
    <Button type="submit" form={FORM}>
      {t('helper.build')}
    </Button>
  );
  return (
    <Screen title={t('helper.title')} back={BOOK} footer={footer}>
      <Form id={FORM} form={form}>
        <TextField
          label={t('helper.job')}
          hint={t('helper.jobHint')}
          {...form.field('job', { at: 'name' })}
        />
        <TextAreaField
          label={t('helper.jobDetail')}
          {...form.field('jobDetail', {
            at: 'detail',
            check: (_text, answers) => checkLength(answers),
          })}
        />
        {(['character', 'perspective', 'result'] as const).map((field) => (
          <TextField
            key={field}
            label={t(`helper.${field}`)}
            hint={t(`helper.${field}Hint`)}
            {...form.field(field)}
          />
        ))}
        {(['language', 'tone', 'length'] as const).map((field) => (
          <SelectField
            key={field}
            label={t(`helper.${field}`)}
            textTransform="capitalize"
            {...form.field(field)}
          >
            {choices[field].map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </SelectField>
        ))}
        {form.watch('length') === 'custom' && (
          <TextField
            label={t('helper.words')}
            inputMode="numeric"
            {...form.field('words', {
              check: (text) =>
                !/^[1-9],?\d{0,3}$/.test(cleanTyped(text)) && t('helper.wordsInvalid'),
            })}
          />
        )}
      </Form>
      {built && <Built {...built} onClose={() => setBuilt(undefined)} />}
    </Screen>
  );
}
