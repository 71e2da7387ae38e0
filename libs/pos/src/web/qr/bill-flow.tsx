import { Form, FormFailure, useCallForm } from '@krapao/form';
import type { CallInput } from '@krapao/protocol';
import { parseAmount } from '@krapao/thai';
import { Button, Sheet, TextField } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { chargeAtCounter } from '../../contract/counter';
import { type Bill, QR_LIMITS } from '../../contract/qrs';
import { AmountField } from '../amount-field';
import { useT } from '../texts';
import { ShownBill } from './shown-bill';

type Make = (terms: CallInput<typeof chargeAtCounter>) => Promise<Bill>;

function BillForm({ make, onMade }: { make: Make; onMade(bill: Bill): void }): ReactNode {
  const t = useT();
  const form = useCallForm(chargeAtCounter, {
    defaultValues: { amountSatang: '', note: '' },
    toInput: ({ amountSatang, note }) => ({ amountSatang: parseAmount(amountSatang), note }),
    refusals: { amountSatang: ['over_daily_limit'] },
    send: async (terms) => onMade(await make(terms)),
  });

  return (
    <Form form={form}>
      <AmountField {...form.field('amountSatang', { invalid: t('amountInvalid') })} />
      <TextField label={t('bill.note')} maxLength={QR_LIMITS.noteLength} {...form.field('note')} />
      <FormFailure form={form} />
      <Button type="submit" disabled={form.isSending}>
        {t('bill.show')}
      </Button>
    </Form>
  );
}

interface BillFlowProps {
  /** Without one, it asks for the amount of a new one. */
  bill?: Bill;
  /** As the server has them now. */
  bills: Bill[] | undefined;
  make: Make;
  cancel(code: string): Promise<unknown>;
  onClose(): void;
}

/** A fixed-amount QR from its amount to its payment, for the owner's screen and the counter. */
export function BillFlow({ bills, make, cancel, onClose, ...props }: BillFlowProps): ReactNode {
  const t = useT();
  const [bill, setBill] = useState(props.bill);
  return (
    <Sheet title={t('bill.title')} onClose={onClose}>
      {bill ? (
        <ShownBill bill={bill} bills={bills} cancel={cancel} onNext={() => setBill(undefined)} />
      ) : (
        <BillForm make={make} onMade={setBill} />
      )}
    </Sheet>
  );
}
