import { Form, useCallForm } from '@krapao/form';
import { cleanTyped, formatBaht, formatHundredths, parseAmount, parseMobile } from '@krapao/thai';
import { growingUpTo, IconButton, ScanButton, TextField, useNavigate } from '@krapao/ui';
import { BookUser } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useNavigationType, useSearchParams } from 'react-router-dom';
import { formatCardNo, NOTE_MAX_LENGTH, parseCardNo, quoteTransfer } from '../../contract';
import { AmountField } from '../forms/amount-field';
import { PickSheet } from '../notebook/pick-sheet';
import { type TransferDraft, useTransferDraft } from '../store';
import { useT } from '../texts';
import { amountOfLink, cardNoOfQr } from './receive-link';
import { RecentReceivers } from './recent-receivers';

export const TRANSFER_FORM = 'transfer-form';

interface Fields {
  to: string;
  amount: string;
  note: string;
}

/** Coming back from the confirm screen restores the draft. A link to someone else starts afresh. */
function initialFields(
  draft: TransferDraft | null,
  linkedCardNo: string | null,
  amount: string,
): Fields {
  if (!draft || amount || (linkedCardNo && linkedCardNo !== draft.receiver.cardNo)) {
    return { to: formatCardNo(linkedCardNo ?? ''), amount, note: '' };
  }
  return {
    to: formatCardNo(draft.receiver.cardNo),
    amount: formatHundredths(draft.amountSatang),
    note: draft.note,
  };
}

export function TransferForm({ availableSatang }: { availableSatang: number }): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const draft = useNavigationType() === 'PUSH' ? null : useTransferDraft.getState().draft;
  const [params] = useSearchParams();
  const linkedCardNo = parseCardNo(params.get('to') ?? '');
  const form = useCallForm(quoteTransfer, {
    defaultValues: initialFields(draft, linkedCardNo, amountOfLink(`?${params}`)),
    keeps: linkedCardNo ? ['amount', 'note'] : ['to', 'amount', 'note'],
    toInput: ({ to, amount }) => ({
      toCardNo: parseCardNo(to) ?? parseMobile(to),
      amountSatang: parseAmount(amount),
    }),
    refusals: {
      to: [
        'card_number_invalid',
        'card_not_found',
        'mobile_not_found',
        'own_card',
        'receiver_not_ready',
      ],
      amount: [
        'amount_invalid',
        'balance_insufficient',
        'bank_card_money',
        'balance_insufficient_for_fee',
      ],
    },
    async onSuccess(quote, { note }) {
      useTransferDraft.save({ ...quote, note: note.trim() });
      // Back must not bring the link's receiver in place of the one who was typed.
      if (linkedCardNo) await navigate('/transfer', { replace: true });
      return navigate('/transfer_confirm');
    },
  });
  const { setValue, setError, setFocus } = form;
  const [picking, setPicking] = useState(false);
  const available = formatBaht(availableSatang);

  function pick(cardNo: string | null): void {
    if (!cardNo) return setError('to', { message: t('transfer.notCardQr') });
    setValue('to', formatCardNo(cardNo), { shouldValidate: true });
    setFocus('amount');
  }

  function takeScanned(text: string): void {
    const cardNo = cardNoOfQr(text);
    if (cardNo && amountOfLink(text)) setValue('amount', amountOfLink(text));
    pick(cardNo);
  }

  /** Only while typing at the end: rewriting the field would move the caret of a correction. */
  function groupDigits({ target }: { target: HTMLInputElement }): void {
    const digits = cleanTyped(target.value).replace(/[ .-]/g, '');
    const isMobile = /^[0+]/.test(digits);
    if (!isMobile && target.selectionStart === target.value.length)
      setValue('to', formatCardNo(digits));
  }

  return (
    <>
      <Form id={TRANSFER_FORM} form={form}>
        <TextField
          label={t('transfer.to')}
          placeholder="0000 0000 0000 0000"
          hint={t('transfer.orMobile')}
          inputMode="numeric"
          autoComplete="off"
          textStyle="figure"
          // Or a card's sixteen digits would not fit beside the two buttons.
          fontSize={growingUpTo(1.1, '1rem')}
          pe={0}
          end={
            <>
              <IconButton
                icon={BookUser}
                label={t('notebook.title')}
                onClick={() => setPicking(true)}
              />
              <ScanButton onRead={takeScanned} />
            </>
          }
          {...form.field('to', {
            at: 'toCardNo',
            required: t('transfer.toRequired'),
            invalid: t('errors.card_number_invalid'),
            onChange: groupDigits,
          })}
        />
        <AmountField
          hint={t('transfer.available', { available })}
          {...form.field('amount', {
            at: 'amountSatang',
            invalid: t('transfer.amountInvalid'),
            check: (text) =>
              (parseAmount(text) ?? 0) > availableSatang &&
              t('errors.balance_insufficient', { available }),
          })}
        />
        <TextField
          label={t('transfer.note')}
          autoComplete="off"
          {...form.field('note', {
            check: (note) =>
              note.length > NOTE_MAX_LENGTH && t('transfer.noteTooLong', { max: NOTE_MAX_LENGTH }),
          })}
        />
      </Form>
      <RecentReceivers onPick={pick} />
      {picking && <PickSheet onPick={pick} onClose={() => setPicking(false)} />}
    </>
  );
}
