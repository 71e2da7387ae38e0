import { useSurroundingForm } from '@krapao/form';
import { ChoiceField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { AddressKind, Recipient } from '../../contract/addresses';
import { useT } from '../texts';

export interface AddressValues extends Recipient {
  label: string;
  isDefault: boolean;
  entity: 'person' | 'company';
  taxId: string;
  office: 'head' | 'branch';
  branch: string;
}

/** Who receives the parcel, or whom the tax invoice names. */
export function PartyFields({ kind }: { kind: AddressKind }): ReactNode {
  const t = useT();
  const form = useSurroundingForm<AddressValues>();

  const [entity, office] = useWatch({ control: form.control, name: ['entity', 'office'] });
  const nameField = (
    <TextField
      label={t(kind === 'ship' ? 'address.recipient' : `address.name.${entity}`)}
      maxLength={200}
      {...form.field('name')}
    />
  );
  if (kind === 'ship') {
    return (
      <>
        {nameField}
        <TextField
          label={t('address.phone')}
          type="tel"
          autoComplete="tel"
          maxLength={64}
          {...form.field('phone', { invalid: t('address.phoneInvalid') })}
        />
      </>
    );
  }

  const hasBranch = entity === 'company' && office === 'branch';
  const entities = (['person', 'company'] as const).map((value) => ({
    value,
    label: t(`address.${value}`),
  }));
  const offices = [
    { value: 'head', label: t('address.headOffice') },
    { value: 'branch', label: t('address.branch') },
  ];
  return (
    <>
      <ChoiceField label={t('address.entity')} options={entities} {...form.field('entity')} />
      {nameField}
      <TextField
        label={t('address.taxId')}
        inputMode="numeric"
        maxLength={64}
        hint={entity === 'person' ? t('address.taxIdHint') : undefined}
        {...form.field('taxId', { invalid: t('address.taxIdInvalid') })}
      />
      {entity === 'company' && (
        <ChoiceField label={t('address.office')} options={offices} {...form.field('office')} />
      )}
      {hasBranch && (
        <TextField
          label={t('address.branchNumber')}
          inputMode="numeric"
          maxLength={20}
          {...form.field('branch', { invalid: t('address.branchInvalid') })}
        />
      )}
    </>
  );
}
