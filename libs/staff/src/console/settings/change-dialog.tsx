import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { LANGUAGES, type Language } from '@krapao/protocol';
import { showToast, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { saveSetting, type SettingValue, type SettingView } from '../../contract';
import { Dialog } from '../kit/dialog';
import { FieldPair } from '../kit/field-pair';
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

  const { name: kind, parse, format } = FIELD_KINDS[setting.kind];
  const tellIfAsked = useTellIfAsked();
  const { value: now, range, needsApproval } = setting;
  const [min = '', max = ''] = range?.map(format) ?? [];
  const isValid = (typed: string): boolean => {
    const value = parse(typed);
    return value !== null && (!range || (Number(value) >= range[0] && Number(value) <= range[1]));
  };
  const localized = typeof now === 'object';
  const rule =
    kind === 'text' || kind === 'link'
      ? t(`settings.rules.${kind}`)
      : range && t('settings.rules.range', { min, max });
  const defaultValues: Fields = {
    day: '',
    time: '',
    reason: '',
    value: '',
    th: '',
    en: '',
    ...(localized ? now : { value: format(now) }),
  };
  const form = useCallForm(saveSetting, {
    edits: setting,
    defaultValues,
    toInput: ({ value, th, en, day, time, reason }) => ({
      reason,
      key: setting.key,
      value: (localized ? { th: parse(th), en: parse(en) } : parse(value)) as SettingValue,
      from: day.trim() ? `${parseDay(day)}T${parseTime(time) ?? '00:00'}:00+07:00` : undefined,
    }),
    refusals: { day: ['setting_date_past'] },
    onSuccess(outcome, { day }) {
      if (!tellIfAsked(outcome))
        showToast('success', t(day.trim() ? 'settings.scheduledToast' : 'settings.saved'));
      onClose();
    },
  });

  return (
    <Dialog
      title={setting.label[useLanguage()]}
      submitLabel={t(needsApproval ? 'approvals.ask' : 'save')}
      form={form}
      onClose={onClose}
    >
      {(localized ? LANGUAGES : (['value'] as const)).map((name) => (
        <ValueField
          key={name}
          kind={kind}
          label={t(`settings.fields.${name}`)}
          hint={rule}
          {...form.field(name, { check: (typed) => !isValid(typed) && rule })}
        />
      ))}
      <FieldPair>
        <TextField
          label={t('settings.day')}
          hint={t('settings.dayHint')}
          {...form.field('day', {
            at: 'from',
            invalid: t('settings.dayInvalid'),
            check: (day, { time }) => !day.trim() && time.trim() && t('settings.dayInvalid'),
          })}
        />
        <TextField
          label={t('settings.time')}
          placeholder="00:00"
          {...form.field('time', {
            check: (time) => parseTime(time) === null && t('settings.timeInvalid'),
          })}
        />
      </FieldPair>
      {needsApproval && (
        <TextField
          label={t('approvals.reason')}
          hint={t('settings.reasonHint')}
          maxLength={500}
          {...form.field('reason')}
        />
      )}
    </Dialog>
  );
}
