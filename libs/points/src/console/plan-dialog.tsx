import { useCallForm } from '@krapao/form';
import { Dialog, useTellIfAsked } from '@krapao/staff/console';
import { cleanTyped, parseAmountOrZero } from '@krapao/thai';
import { SelectField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { changePlan, hasFixedMeaning, RECEIVERS, TRIGGERS, type PlanForStaff } from '../contract';
import { useT } from './texts';

const parseRate = (typed: string): number | null =>
  parseAmountOrZero(cleanTyped(typed).replace(/ ?%$/, ''));

export function PlanDialog({
  current,
  onClose,
}: {
  current: PlanForStaff;
  onClose(): void;
}): ReactNode {
  const t = useT();

  const tellIfAsked = useTellIfAsked();
  const { plan, name, trigger, receiver, rateBasisPoints } = current;
  const form = useCallForm(changePlan, {
    edits: current,
    defaultValues: {
      name,
      trigger: trigger ?? '',
      receiver,
      rate: String(rateBasisPoints / 100),
      from: '',
    },
    toInput: ({ rate, from, ...terms }) => ({
      ...terms,
      plan,
      trigger: terms.trigger || null,
      rateBasisPoints: parseRate(rate),
      from: from || undefined,
    }),
    onSuccess(outcome) {
      tellIfAsked(outcome);
      onClose();
    },
  });

  return (
    <Dialog
      title={`${t('plans.edit')} ${plan}`}
      submitLabel={t('plans.save')}
      form={form}
      onClose={onClose}
    >
      {(['th', 'en'] as const).map((language) => (
        <TextField
          key={language}
          label={t(`plans.nameIn.${language}`)}
          maxLength={100}
          {...form.field(`name.${language}`, { required: t('plans.nameRequired') })}
        />
      ))}
      {!hasFixedMeaning(plan) && (
        <>
          <SelectField label={t('trigger.label')} {...form.field('trigger')}>
            <option value="">{t('trigger.off')}</option>
            {TRIGGERS.map((value) => (
              <option key={value} value={value}>
                {t(`trigger.${value}`)}
              </option>
            ))}
          </SelectField>
          <SelectField label={t('receiver.label')} {...form.field('receiver')}>
            {RECEIVERS.map((value) => (
              <option key={value} value={value}>
                {t(`receiver.${value}`)}
              </option>
            ))}
          </SelectField>
        </>
      )}
      <TextField
        label={t('plans.percent')}
        inputMode="decimal"
        {...form.field('rate', { at: 'rateBasisPoints', invalid: t('plans.rateInvalid') })}
      />
      <TextField
        type="date"
        label={t('plans.from')}
        hint={t('plans.fromHint')}
        {...form.field('from')}
      />
    </Dialog>
  );
}
