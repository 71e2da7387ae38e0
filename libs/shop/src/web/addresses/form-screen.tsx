import { chakra, Stack } from '@chakra-ui/react';
import { useAction, useCall, useHasSession } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { EMPTY_ADDRESS } from '@krapao/member/contract';
import { AddressFields } from '@krapao/member/web';
import { Button, Checkbox, Loaded, Notice, Screen, TextField } from '@krapao/ui';
import { useId, type ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import {
  HEAD_OFFICE,
  listAddresses,
  saveInvoiceAddress,
  saveShipAddress,
  type AddressBook,
  type AddressKind,
} from '../../contract/addresses';
import { LogInFirst } from '../parts/log-in-first';
import { useIdParam } from '../parts/use-id';
import { useT } from '../texts';
import { PartyFields, type AddressValues } from './party-fields';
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
  const { kind, picking, pick, leave } = useAddressRoute();
  const saveShip = useAction(saveShipAddress);
  const saveInvoice = useAction(saveInvoiceAddress);
  const { error, isPending, isSuccess } = kind === 'ship' ? saveShip : saveInvoice;
  const form = useForm({ defaultValues: valuesOf(entry) });

  const submit = form.handleSubmit(({ entity, office, branch, ...values }) => {
    const onSuccess = ({ id }: { id: number }): void =>
      picking ? pick(id) : leave(`/${kind}_address`);
    const party = { ...values, id: entry?.id };
    const ofCompany = office === 'head' ? HEAD_OFFICE : branch;
    if (kind === 'ship') saveShip.mutate(party, { onSuccess });
    else
      saveInvoice.mutate(
        { ...party, branch: entity === 'company' ? ofCompany : null },
        { onSuccess },
      );
  });

  const footer = (
    <>
      <Notice tone="danger">{useErrorText(error)}</Notice>
      <Button type="submit" form={formId} disabled={isPending || isSuccess}>
        {t('address.save')}
      </Button>
    </>
  );
  return (
    <Screen title={title} back={picking ? '/checkout' : `/${kind}_address`} footer={footer}>
      <FormProvider {...form}>
        <chakra.form id={formId} noValidate onSubmit={submit}>
          <Stack gap={4}>
            <PartyFields kind={kind} />
            <AddressFields name="address" />
            <TextField
              label={t('address.label')}
              hint={t('address.labelHint')}
              maxLength={40}
              {...form.register('label')}
            />
            <Checkbox label={t('address.asDefault')} {...form.register('isDefault')} />
          </Stack>
        </chakra.form>
      </FormProvider>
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
