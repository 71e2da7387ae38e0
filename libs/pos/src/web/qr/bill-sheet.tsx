import { Form, FormFailure, useCallForm } from '@krapao/form';
import { parseAmount } from '@krapao/thai';
import { Button, Sheet, TextField } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { createBill, QR_LIMITS, type Bill, type StoreView } from '../../contract';
import { useT } from '../texts';
import { ShownBill } from './shown-bill';

function BillForm({ storeId, onMade }: { storeId: string; onMade(bill: Bill): void }): ReactNode {
  const t = useT();
  const form = useCallForm(createBill, {
    defaultValues: { amountSatang: '', note: '' },
    toInput: ({ amountSatang, note }) => ({
      storeId,
      amountSatang: parseAmount(amountSatang),
      note,
    }),
    refusals: { amountSatang: ['over_daily_limit'] },
    onSuccess: (bill) => onMade(bill),
  });
  return (
    <Form form={form}>
      <TextField
        label={t('amount')}
        inputMode="decimal"
        textStyle="amount"
        py={1}
        autoComplete="off"
        placeholder="0.00"
        {...form.field('amountSatang', { invalid: t('amountInvalid') })}
      />
      <TextField label={t('bill.note')} maxLength={QR_LIMITS.noteLength} {...form.field('note')} />
      <FormFailure form={form} />
      <Button type="submit" disabled={form.isSending}>
        {t('bill.show')}
      </Button>
    </Form>
  );
}

interface BillSheetProps {
  store: StoreView;
  /** Without one, it asks for the amount of a new one. */
  bill?: Bill;
  onClose(): void;
}

export function BillSheet({ store: { storeId }, onClose, ...props }: BillSheetProps): ReactNode {
  const t = useT();
  const [bill, setBill] = useState(props.bill);
  return (
    <Sheet title={t('bill.title')} onClose={onClose}>
      {bill ? (
        <ShownBill storeId={storeId} bill={bill} onNext={() => setBill(undefined)} />
      ) : (
        <BillForm storeId={storeId} onMade={setBill} />
      )}
    </Sheet>
  );
}
