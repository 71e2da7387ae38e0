import { chakra } from '@chakra-ui/react';
import { request } from '@krapao/api-client';
import { cleanTyped, formatBaht, formatHundredths, parseAmount } from '@krapao/thai';
import { IconButton, ScanButton, TextField, useNavigate } from '@krapao/ui';
import { BookUser } from 'lucide-react';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigationType, useSearchParams } from 'react-router-dom';
import { formatCardNo, NOTE_MAX_LENGTH, parseCardNo, quoteTransfer } from '../../contract';
import { AmountField } from '../forms/amount-field';
import { showRefusalAtField } from '../forms/form';
import { PickSheet } from '../notebook/pick-sheet';
import { useTransferDraft, type TransferDraft } from '../store';
import { useT } from '../texts';
import { cardNoOfQr } from './receive-link';
import { RecentReceivers } from './recent-receivers';

export const TRANSFER_FORM = 'transfer-form';

interface Fields {
  to: string;
  amount: string;
  note: string;
}

/** Coming back from the confirm screen restores the draft. A link to someone else starts afresh. */
function initialFields(draft: TransferDraft | null, linkedCardNo: string | null): Fields {
  if (!draft || (linkedCardNo && linkedCardNo !== draft.receiver.cardNo)) {
    return { to: formatCardNo(linkedCardNo ?? ''), amount: '', note: '' };
  }
  return {
    to: formatCardNo(draft.receiver.cardNo),
    amount: formatHundredths(draft.amountSatang),
    note: draft.note,
  };
}

const AT_FAULT = {
  card_number_invalid: 'to',
  card_not_found: 'to',
  own_card: 'to',
  receiver_not_ready: 'to',
  amount_invalid: 'amount',
  balance_insufficient: 'amount',
  bank_card_money: 'amount',
  balance_insufficient_for_fee: 'amount',
} as const;

export function TransferForm({ availableSatang }: { availableSatang: number }): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const draft = useNavigationType() === 'PUSH' ? null : useTransferDraft.getState().draft;
  const linkedCardNo = parseCardNo(useSearchParams()[0].get('to') ?? '');
  const { register, handleSubmit, setValue, setError, setFocus, formState } = useForm<Fields>({
    defaultValues: initialFields(draft, linkedCardNo),
  });
  const [picking, setPicking] = useState(false);
  const available = formatBaht(availableSatang);

  function pick(cardNo: string | null): void {
    if (!cardNo) return setError('to', { message: t('transfer.notCardQr') });
    setValue('to', formatCardNo(cardNo), { shouldValidate: true });
    setFocus('amount');
  }

  /** Only while typing at the end: rewriting the field would move the caret of a correction. */
  function groupDigits({ target }: ChangeEvent<HTMLInputElement>): void {
    const digits = cleanTyped(target.value).replace(/[ .-]/g, '');
    if (target.selectionStart === target.value.length) setValue('to', formatCardNo(digits));
  }

  function checkAmount(text: string): string | undefined {
    const satang = parseAmount(text);
    if (satang === null) return t('transfer.amountInvalid');
    return satang > availableSatang ? t('errors.balance_insufficient', { available }) : undefined;
  }

  async function review({ to, amount, note }: Fields): Promise<void> {
    if (formState.isSubmitting) return;
    try {
      const quote = await request(quoteTransfer, {
        toCardNo: to,
        amountSatang: parseAmount(amount) ?? 0,
      });
      useTransferDraft.save({ ...quote, note: note.trim() });
      await navigate('/transfer_confirm');
    } catch (error) {
      await showRefusalAtField(setError, AT_FAULT)(error);
    }
  }

  return (
    <>
      <chakra.form
        id={TRANSFER_FORM}
        onSubmit={handleSubmit(review)}
        noValidate
        display="grid"
        gap={4}
      >
        <TextField
          label={t('transfer.to')}
          placeholder="0000 0000 0000 0000"
          inputMode="numeric"
          autoComplete="off"
          textStyle="figure"
          error={formState.errors.to?.message}
          end={
            <>
              <IconButton
                icon={BookUser}
                label={t('notebook.title')}
                onClick={() => setPicking(true)}
              />
              <ScanButton onRead={(text) => pick(cardNoOfQr(text))} />
            </>
          }
          {...register('to', {
            required: t('transfer.toRequired'),
            onChange: groupDigits,
            validate: (text) => parseCardNo(text) !== null || t('errors.card_number_invalid'),
          })}
        />
        <AmountField
          hint={t('transfer.available', { available })}
          error={formState.errors.amount?.message}
          {...register('amount', { validate: checkAmount })}
        />
        <TextField
          label={t('transfer.note')}
          autoComplete="off"
          error={formState.errors.note?.message}
          {...register('note', {
            maxLength: {
              value: NOTE_MAX_LENGTH,
              message: t('transfer.noteTooLong', { max: NOTE_MAX_LENGTH }),
            },
          })}
        />
      </chakra.form>
      <RecentReceivers onPick={pick} />
      {picking && <PickSheet onPick={pick} onClose={() => setPicking(false)} />}
    </>
  );
}
