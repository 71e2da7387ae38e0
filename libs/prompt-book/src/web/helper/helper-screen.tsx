import { Box, chakra, Grid, Stack } from '@chakra-ui/react';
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
import { useForm } from 'react-hook-form';
import { MAX_LENGTHS } from '../../contract/book';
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
  const { register, handleSubmit, setError, watch, formState } = useForm<Answers>({
    defaultValues: useHelperDraft.getState().answers ?? {
      ...BLANK,
      language,
      length: 'moderate',
      tone: 'friendly',
    },
  });
  const { errors } = formState;

  function build(answers: Answers): void {
    useHelperDraft.setState({ answers });
    const detail = compose(answers, t);
    const max = MAX_LENGTHS.detail;
    const message = t('helper.tooLong', { length: detail.length, max });
    if (detail.length > max) setError('jobDetail', { message }, { shouldFocus: true });
    else setBuilt({ name: answers.job.slice(0, 60), detail });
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
      <chakra.form id={FORM} onSubmit={handleSubmit(build)} noValidate display="grid" gap={4}>
        <TextField
          label={t('helper.job')}
          hint={t('helper.jobHint')}
          error={errors.job?.message}
          {...register('job', { validate: (text) => text.trim() !== '' || t('required') })}
        />
        <TextAreaField
          label={t('helper.jobDetail')}
          error={errors.jobDetail?.message}
          {...register('jobDetail')}
        />
        {(['character', 'perspective', 'result'] as const).map((field) => (
          <TextField
            key={field}
            label={t(`helper.${field}`)}
            hint={t(`helper.${field}Hint`)}
            {...register(field)}
          />
        ))}
        {(['language', 'tone', 'length'] as const).map((field) => (
          <SelectField
            key={field}
            label={t(`helper.${field}`)}
            textTransform="capitalize"
            {...register(field)}
          >
            {choices[field].map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </SelectField>
        ))}
        {watch('length') === 'custom' && (
          <TextField
            label={t('helper.words')}
            inputMode="numeric"
            error={errors.words?.message}
            {...register('words', {
              validate: (text, { length }) =>
                length !== 'custom' ||
                /^[1-9],?\d{0,3}$/.test(cleanTyped(text)) ||
                t('helper.wordsInvalid'),
            })}
          />
        )}
      </chakra.form>
      {built && <Built {...built} onClose={() => setBuilt(undefined)} />}
    </Screen>
  );
}
