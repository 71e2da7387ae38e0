import { useCall } from '@krapao/api-client';
import { Form, FormFailure, useCallForm } from '@krapao/form';
import { Button, Loaded, Sheet, showToast, TextAreaField, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import { askForFullInvoice, type Buyer, getMyBuyer } from '../contract/tax-documents';
import { useT } from './texts';

interface Props {
  number: string;
  onClose(): void;
}

function BuyerForm({ number, onClose, last }: Props & { last: Buyer | null }): ReactNode {
  const t = useT();
  const form = useCallForm(askForFullInvoice, {
    defaultValues: {
      name: last?.name ?? '',
      address: last?.address ?? '',
      taxId: last?.taxId ?? '',
      branch: last?.branch ?? '',
    },
    toInput: (values) => ({ ...values, number, branch: values.branch.trim() || null }),
    onSuccess(issued) {
      showToast('success', t('issued', issued));
      onClose();
    },
  });
  return (
    <Form form={form}>
      <TextField label={t('name')} maxLength={200} {...form.field('name')} />
      <TextField
        label={t('taxId')}
        inputMode="numeric"
        autoComplete="off"
        {...form.field('taxId', { invalid: t('taxIdInvalid') })}
      />
      <TextField
        label={t('branch')}
        hint={t('branchHint')}
        inputMode="numeric"
        {...form.field('branch', { invalid: t('branchInvalid') })}
      />
      <TextAreaField
        label={t('address')}
        hint={t('final')}
        maxLength={500}
        {...form.field('address')}
      />
      <FormFailure form={form} />
      <Button type="submit">{t('issue')}</Button>
    </Form>
  );
}

export function FullInvoiceSheet(props: Props): ReactNode {
  const t = useT();
  return (
    <Sheet title={t('makeFull')} onClose={props.onClose}>
      <Loaded query={useCall(getMyBuyer, {})}>
        {({ buyer }) => <BuyerForm {...props} last={buyer} />}
      </Loaded>
    </Sheet>
  );
}
