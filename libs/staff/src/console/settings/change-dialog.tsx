import { Grid } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { LANGUAGES, type Language } from '@krapao/protocol';
import { showToast, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { saveSetting, type SettingValue, type SettingView } from '../../contract';
import { Dialog } from '../kit/dialog';
import { useT } from '../texts';
import { FIELD_KINDS, parseDay, parseTime } from './kinds';
import { ValueField } from './value-field';

type Fields = Record<'value' | Language | 'day' | 'time', string>;

interface ChangeDialogProps {
  setting: SettingView;
  onClose(): void;
}

export function ChangeDialog({ setting, onClose }: ChangeDialogProps): ReactNode {
  const t = useT();
  const save = useAction(saveSetting);
  const { name: kind, parse, format } = FIELD_KINDS[setting.kind];
  const now = setting.value;
  const localized = typeof now === 'object';
  const { register, handleSubmit, formState } = useForm<Fields>({
    defaultValues: { day: '', time: '', ...(localized ? now : { value: format(now) }) },
  });
  const { errors } = formState;

  const submit = handleSubmit(async ({ value, th, en, day, time }) => {
    await save.mutateAsync({
      key: setting.key,
      value: (localized ? { th: parse(th), en: parse(en) } : parse(value)) as SettingValue,
      from: day.trim() ? `${parseDay(day)}T${parseTime(time)}:00+07:00` : undefined,
    });
    showToast('success', t(day.trim() ? 'settings.scheduledToast' : 'settings.saved'));
    onClose();
  });

  return (
    <Dialog
      title={setting.label[useLanguage()]}
      submitLabel={t('save')}
      onSubmit={submit}
      onClose={onClose}
    >
      {(localized ? LANGUAGES : (['value'] as const)).map((name) => (
        <ValueField
          key={name}
          kind={kind}
          label={t(`settings.fields.${name}`)}
          invalid={name in errors}
          {...register(name, { validate: (typed) => parse(typed) !== null })}
        />
      ))}
      <Grid templateColumns="3fr 2fr" gap={3}>
        <TextField
          label={t('settings.day')}
          hint={t('settings.dayHint')}
          error={errors.day && t('settings.dayInvalid')}
          {...register('day', {
            validate: (day, { time }) => !(day + time).trim() || parseDay(day) !== null,
          })}
        />
        <TextField
          label={t('settings.time')}
          placeholder="00:00"
          error={errors.time && t('settings.timeInvalid')}
          {...register('time', { validate: (time) => parseTime(time) !== null })}
        />
      </Grid>
    </Dialog>
  );
}
