import { useCallForm } from '@krapao/form';
import { Dialog } from '@krapao/staff/console';
import { parseDate, parseWhole } from '@krapao/thai';
import { Checkbox, SelectField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { changeLicence, createLicence, kind, MAX_SEATS, type Licence } from '../contract';
import { useT } from './texts';

export function LicenceDialog({
  licence,
  onClose,
}: {
  licence?: Licence;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const form = useCallForm(licence ? changeLicence : createLicence, {
    edits: licence,
    defaultValues: {
      name: licence?.name ?? '',
      kind: licence?.kind ?? 'company',
      seats: String(licence?.seats ?? ''),
      lastDay: licence?.lastDay ?? '',
      suspended: licence?.suspended ?? false,
    },
    toInput: (typed) => ({
      ...typed,
      corpId: licence?.corpId,
      seats: parseWhole(typed.seats),
      lastDay: parseDate(typed.lastDay),
    }),
    refusals: { seats: ['seats_in_use'] },
    onSuccess: onClose,
  });

  return (
    <Dialog title={licence?.name ?? t('add')} submitLabel={t('save')} form={form} onClose={onClose}>
      <TextField
        label={t('name')}
        maxLength={200}
        {...form.field('name', { required: t('nameRequired') })}
      />
      <SelectField label={t('kind.label')} {...form.field('kind')}>
        {kind.options.map((value) => (
          <option key={value} value={value}>
            {t(`kind.${value}`)}
          </option>
        ))}
      </SelectField>
      <TextField
        label={t('seats')}
        inputMode="numeric"
        {...form.field('seats', { invalid: t('seatsRange', { max: MAX_SEATS }) })}
      />
      <TextField
        type="date"
        label={t('lastDay')}
        {...form.field('lastDay', { invalid: t('lastDayRequired') })}
      />
      {licence && <Checkbox label={t('suspend')} {...form.field('suspended')} />}
    </Dialog>
  );
}
