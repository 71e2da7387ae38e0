import { Grid } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { LANGUAGES, type Language } from '@krapao/protocol';
import { showToast, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { saveSetting, type SettingValue, type SettingView } from '../../contract';
import { Dialog } from '../kit/dialog';
import { useTellIfAsked } from '../kit/use-tell-if-asked';
import { useT } from '../texts';
import { FIELD_KINDS, parseDay, parseTime } from './kinds';
import { ValueField } from './value-field';

type Fields = Record<'value' | Language | 'day' | 'time' | 'reason', string>;

interface ChangeDialogProps {
  setting: SettingView;
  onClose(): void;
}

export function ChangeDialog({ setting, onClose }: ChangeDialogProps): ReactNode {
  const t = useT();
  const save = useAction(saveSetting);
  const { name: kind, parse, format } = FIELD_KINDS[setting.kind];
  const tellIfAsked = useTellIfAsked();
  const { value: now, range, needsApproval } = setting;
  const [min = '', max = ''] = range?.map(format) ?? [];
  const isValid = (typed: string): boolean => {
    const value = parse(typed);
    return value !== null && (!range || (Number(value) >= range[0] && Number(value) <= range[1]));
  };
  const localized = typeof now === 'object';
  const { register, handleSubmit, formState } = useForm<Fields>({
    defaultValues: { day: '', time: '', reason: '', ...(localized ? now : { value: format(now) }) },
  });
  const { errors } = formState;

  const submit = handleSubmit(async ({ value, th, en, day, time, reason }) => {
    const outcome = await save.mutateAsync({
      reason,
      key: setting.key,
      value: (localized ? { th: parse(th), en: parse(en) } : parse(value)) as SettingValue,
      from: day.trim() ? `${parseDay(day)}T${parseTime(time)}:00+07:00` : undefined,
    });
    if (!tellIfAsked(outcome))
      showToast('success', t(day.trim() ? 'settings.scheduledToast' : 'settings.saved'));
    onClose();
  });

  return (
    <Dialog
      title={setting.label[useLanguage()]}
      submitLabel={t(needsApproval ? 'approvals.ask' : 'save')}
      onSubmit={submit}
      onClose={onClose}
    >
      {(localized ? LANGUAGES : (['value'] as const)).map((name) => (
        <ValueField
          key={name}
          kind={kind}
          label={t(`settings.fields.${name}`)}
          invalid={name in errors}
          rule={range && t('settings.rules.range', { min, max })}
          {...register(name, { validate: isValid })}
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
      {needsApproval && (
        <TextField
          label={t('approvals.reason')}
          hint={t('settings.reasonHint')}
          maxLength={500}
          {...register('reason')}
        />
      )}
    </Dialog>
  );
}
