import { useCall, useHasSession } from '@krapao/api-client';
import { Form, FormFailure, useCallForm } from '@krapao/form';
import { EMPTY_ADDRESS } from '@krapao/member/contract';
import { AddressFields } from '@krapao/member/web';
import { HEAD_OFFICE } from '@krapao/thai';
import { Button, Checkbox, Loaded, Screen, TextField } from '@krapao/ui';
import { type ReactNode, useId, useState } from 'react';
import {
  type AddressBook,
  type AddressKind,
  listAddresses,
  saveInvoiceAddress,
  saveShipAddress,
} from '../../contract/addresses';
import { LogInFirst } from '../parts/log-in-first';
import { useIdParam } from '../parts/use-id';
import { useT } from '../texts';
import { type AddressValues, PartyFields } from './party-fields';
import { useAddressRoute } from './use-address-route';

type Entry = AddressBook[AddressKind][number];

function valuesOf(entry: Entry | undefined): AddressValues {
  const branch = entry && 'branch' in entry ? entry.branch : null;
  const isBranch = branch !== null && branch !== HEAD_OFFICE;
  return {
    label: '',
    name: '',
    phone: '',
    taxId: '',
    address: EMPTY_ADDRESS,
    isDefault: false,
    ...entry,
    entity: branch ? 'company' : 'person',
    office: isBranch ? 'branch' : 'head',
    branch: isBranch ? branch : '',
  };
}

function AddressForm({ title, entry }: { title: string; entry?: Entry }): ReactNode {
  const t = useT();
  const formId = useId();
  // Going back takes a moment, in which a second tap would save it twice.
  const [isSaved, setSaved] = useState(false);
  const { kind, picking, pick, leave } = useAddressRoute();
  const form = useCallForm(kind === 'ship' ? saveShipAddress : saveInvoiceAddress, {
    defaultValues: valuesOf(entry),
    keeps: ['label', 'name', 'phone', 'address', 'entity', 'office', 'branch', 'isDefault'],
    toInput({ entity, office, branch, ...party }) {
      const ofCompany = office === 'head' ? HEAD_OFFICE : branch;
      return { ...party, id: entry?.id, branch: entity === 'company' ? ofCompany : null };
    },
    onSuccess({ id }) {
      setSaved(true);
      if (picking) pick(id);
      else leave(`/${kind}_address`);
    },
  });

  const footer = (
    <>
      <FormFailure form={form} />
      <Button type="submit" form={formId} disabled={form.isSending || isSaved}>
        {t('address.save')}
      </Button>
    </>
  );
  return (
    <Screen title={title} back={picking ? '/checkout' : `/${kind}_address`} footer={footer}>
      <Form id={formId} form={form}>
        <PartyFields kind={kind} />
        <AddressFields name="address" />
        <TextField
          label={t('address.label')}
          hint={t('address.labelHint')}
          maxLength={40}
          {...form.field('label')}
        />
        <Checkbox label={t('address.asDefault')} {...form.field('isDefault')} />
      </Form>
    </Screen>
  );
}

export function AddressFormScreen(): ReactNode {
  const t = useT();
  const { kind } = useAddressRoute();
  const id = useIdParam();
  const loggedIn = useHasSession();
  const query = useCall(listAddresses, {}, { enabled: loggedIn && id !== undefined });
  const entry = query.data?.[kind].find((one) => one.id === id);
  const title = t(entry ? 'address.editTitle' : `address.${kind}.add`);
  if (!loggedIn) return <LogInFirst title={title} />;
  if (!id || query.data)
    return <AddressForm key={`${kind}-${entry?.id}`} title={title} entry={entry} />;
  return (
    <Screen title={t('address.editTitle')} back={`/${kind}_address`}>
      <Loaded query={query}>{() => null}</Loaded>
    </Screen>
  );
}
