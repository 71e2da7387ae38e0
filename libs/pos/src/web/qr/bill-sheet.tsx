import { chakra } from '@chakra-ui/react';
import { useAction } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { parseAmount } from '@krapao/thai';
import { Button, Notice, Sheet, TextField } from '@krapao/ui';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { createBill, QR_LIMITS, type Bill, type StoreView } from '../../contract';
import { useT } from '../texts';
import { ShownBill } from './shown-bill';

function BillForm({ storeId, onMade }: { storeId: string; onMade(bill: Bill): void }): ReactNode {
  const t = useT();
  const create = useAction(createBill);
  const [[typed, note], setFields] = useState<[string, string]>(['', '']);
  const [tried, setTried] = useState(false);
  const amountSatang = parseAmount(typed);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setTried(true);
    if (amountSatang) create.mutate({ storeId, amountSatang, note }, { onSuccess: onMade });
  }
  return (
    <chakra.form onSubmit={submit} display="grid" gap={4}>
      <TextField
        label={t('amount')}
        inputMode="decimal"
        textStyle="amount"
        py={1}
        autoComplete="off"
        placeholder="0.00"
        value={typed}
        onChange={({ target }) => setFields([target.value, note])}
        error={tried && !amountSatang ? t('amountInvalid') : undefined}
      />
      <TextField
        label={t('bill.note')}
        maxLength={QR_LIMITS.noteLength}
        value={note}
        onChange={({ target }) => setFields([typed, target.value])}
      />
      <Notice tone="danger">{useErrorText(create.error)}</Notice>
      <Button type="submit" disabled={create.isPending}>
        {t('bill.show')}
      </Button>
    </chakra.form>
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
