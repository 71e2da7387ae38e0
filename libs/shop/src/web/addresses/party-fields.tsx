import { parseTaxId } from '@krapao/thai';
import { ChoiceField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import {
  parseBranch,
  parsePhone,
  type AddressKind,
  type Recipient,
} from '../../contract/addresses';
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
  const { register, formState, control } = useFormContext<AddressValues>();
  const { errors } = formState;
  const [entity, office] = useWatch({ control, name: ['entity', 'office'] });
  const nameField = (
    <TextField
      label={t(kind === 'ship' ? 'address.recipient' : `address.name.${entity}`)}
      maxLength={200}
      error={errors.name && t('required')}
      {...register('name', { validate: (name) => name.trim() !== '' })}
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
          error={errors.phone && t('address.phoneInvalid')}
          {...register('phone', { validate: (phone) => parsePhone(phone) !== null })}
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
      <ChoiceField label={t('address.entity')} options={entities} {...register('entity')} />
      {nameField}
      <TextField
        label={t('address.taxId')}
        inputMode="numeric"
        maxLength={64}
        hint={entity === 'person' ? t('address.taxIdHint') : undefined}
        error={errors.taxId && t('address.taxIdInvalid')}
        {...register('taxId', { validate: (taxId) => parseTaxId(taxId) !== null })}
      />
      {entity === 'company' && (
        <ChoiceField label={t('address.office')} options={offices} {...register('office')} />
      )}
      {hasBranch && (
        <TextField
          label={t('address.branchNumber')}
          inputMode="numeric"
          maxLength={20}
          error={errors.branch && t('address.branchInvalid')}
          {...register('branch', {
            shouldUnregister: true,
            validate: (branch) => parseBranch(branch) !== null,
          })}
        />
      )}
    </>
  );
}
