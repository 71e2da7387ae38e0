import { useAction } from '@krapao/api-client';
import { Dialog } from '@krapao/staff/console';
import { cleanTyped, parseDate } from '@krapao/thai';
import { Checkbox, SelectField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { changeLicence, createLicence, kind, MAX_SEATS, type Licence } from '../contract';
import { useT } from './texts';

const wholeOf = (typed: string): number =>
  Number(/^\d+$/.exec(cleanTyped(typed).replaceAll(',', ''))?.[0]);

export function LicenceDialog({
  licence,
  onClose,
}: {
  licence?: Licence;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const create = useAction(createLicence);
  const change = useAction(changeLicence);
  const { register, handleSubmit, formState } = useForm({
    defaultValues: {
      name: licence?.name ?? '',
      kind: licence?.kind ?? 'company',
      seats: String(licence?.seats ?? ''),
      lastDay: licence?.lastDay ?? '',
      suspended: licence?.suspended ?? false,
    },
  });
  const { errors } = formState;
  const submit = handleSubmit(async (typed) => {
    const terms = {
      ...typed,
      seats: wholeOf(typed.seats),
      lastDay: parseDate(typed.lastDay) ?? '',
    };
    if (licence) await change.mutateAsync({ ...terms, corpId: licence.corpId });
    else await create.mutateAsync(terms);
    onClose();
  });

  return (
    <Dialog
      title={licence?.name ?? t('add')}
      submitLabel={t('save')}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField
        label={t('name')}
        maxLength={200}
        error={errors.name && t('nameRequired')}
        {...register('name', { validate: (text) => text.trim() !== '' })}
      />
      <SelectField label={t('kind.label')} {...register('kind')}>
        {kind.options.map((value) => (
          <option key={value} value={value}>
            {t(`kind.${value}`)}
          </option>
        ))}
      </SelectField>
      <TextField
        label={t('seats')}
        inputMode="numeric"
        error={errors.seats && t('seatsRange', { max: MAX_SEATS })}
        {...register('seats', {
          validate: (text) => wholeOf(text) >= 1 && wholeOf(text) <= MAX_SEATS,
        })}
      />
      <TextField
        type="date"
        label={t('lastDay')}
        error={errors.lastDay && t('lastDayRequired')}
        {...register('lastDay', { validate: (text) => parseDate(text) !== null })}
      />
      {licence && <Checkbox label={t('suspend')} {...register('suspended')} />}
    </Dialog>
  );
}
