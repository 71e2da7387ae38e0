import { useAction } from '@krapao/api-client';
import type { Localized } from '@krapao/protocol';
import { Dialog, useTellIfAsked } from '@krapao/staff/console';
import { cleanTyped, parseAmount } from '@krapao/thai';
import { SelectField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import {
  changePlan,
  hasFixedMeaning,
  RECEIVERS,
  TRIGGERS,
  type BonusReceiver,
  type PlanForStaff,
  type Trigger,
} from '../contract';
import { useT } from './texts';

interface Fields {
  name: Localized;
  trigger: Trigger | '';
  receiver: BonusReceiver;
  rate: string;
  from: string;
}

function parseRate(typed: string): number | null {
  const figures = cleanTyped(typed).replace(/ ?%$/, '');
  const rate = /^0+(\.0*)?$/.test(figures) ? 0 : parseAmount(figures);
  return rate !== null && rate <= 10_000 ? rate : null;
}

export function PlanDialog({
  current,
  onClose,
}: {
  current: PlanForStaff;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const save = useAction(changePlan);
  const tellIfAsked = useTellIfAsked();
  const { plan, name, trigger, receiver, rateBasisPoints } = current;
  const { register, handleSubmit, formState } = useForm<Fields>({
    defaultValues: {
      name,
      trigger: trigger ?? '',
      receiver,
      rate: String(rateBasisPoints / 100),
      from: '',
    },
  });
  const submit = handleSubmit(async ({ rate, from, ...terms }) => {
    const edited = {
      ...terms,
      trigger: terms.trigger || null,
      rateBasisPoints: parseRate(rate) ?? 0,
    };
    tellIfAsked(await save.mutateAsync({ ...edited, plan, from: from || undefined }));
    onClose();
  });

  return (
    <Dialog
      title={`${t('plans.edit')} ${plan}`}
      submitLabel={t('plans.save')}
      onSubmit={submit}
      onClose={onClose}
    >
      {(['th', 'en'] as const).map((language) => (
        <TextField
          key={language}
          label={t(`plans.nameIn.${language}`)}
          maxLength={100}
          error={formState.errors.name?.[language] && t('plans.nameRequired')}
          {...register(`name.${language}`, { validate: (text) => text.trim() !== '' })}
        />
      ))}
      {!hasFixedMeaning(plan) && (
        <>
          <SelectField label={t('trigger.label')} {...register('trigger')}>
            <option value="">{t('trigger.off')}</option>
            {TRIGGERS.map((value) => (
              <option key={value} value={value}>
                {t(`trigger.${value}`)}
              </option>
            ))}
          </SelectField>
          <SelectField label={t('receiver.label')} {...register('receiver')}>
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
        error={formState.errors.rate && t('plans.rateInvalid')}
        {...register('rate', { validate: (text) => parseRate(text) !== null })}
      />
      <TextField
        type="date"
        label={t('plans.from')}
        hint={t('plans.fromHint')}
        {...register('from')}
      />
    </Dialog>
  );
}
