import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
import { useErrorText, useLanguage } from '@krapao/i18n';
import type { CallInput } from '@krapao/protocol';
import { formatHundredths, parseAmount, parseDigits } from '@krapao/thai';
import { ButtonLink, DetailList, Panel, ScanButton, TextField, useNavigate } from '@krapao/ui';
import { UserSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigationType, useSearchParams } from 'react-router-dom';
import type { Balance } from '../../contract/balance';
import { findReceiver, transferPoints, NOTE_MAX_LENGTH } from '../../contract/transfer';
import { useTransferDraft, type TransferDraft } from '../store';
import { useT } from '../texts';
import { memberIdOfQr } from './receive-link';

export const TRANSFER_FORM = 'point-transfer-form';

interface Fields {
  to: string;
  amount: string;
  note: string;
}

/** Coming back from the confirm screen restores the draft. A link to someone else starts afresh. */
function initialFields(draft: TransferDraft | null, linked: string | null): Fields {
  if (!draft || (linked && linked !== draft.receiver.memberId))
    return { to: linked ?? '', amount: '', note: '' };
  return {
    to: draft.receiver.memberId,
    amount: formatHundredths(draft.amountHundredths),
    note: draft.note,
  };
}

export function TransferForm({ availableHundredths, daily }: Balance): ReactNode {
  const t = useT();
  const language = useLanguage();
  const navigate = useNavigate();
  const draft = useNavigationType() === 'PUSH' ? null : useTransferDraft.getState().draft;
  const linked = useSearchParams()[0].get('to');
  const form = useCallForm(transferPoints, {
    defaultValues: initialFields(draft, linked),
    keeps: linked ? ['amount', 'note'] : ['to', 'amount', 'note'],
    toInput: ({ to, amount, note }) => ({
      toMemberId: parseDigits(to, 13),
      amountHundredths: parseAmount(amount),
      note,
    }),
    later: ['pinCode'],
    send: review,
  });
  const { setValue, setError, watch } = form;
  const available = formatHundredths(availableHundredths);

  const toMemberId = parseDigits(watch('to'), 13) ?? '';
  const {
    data: found,
    error,
    refetch,
  } = useCall(findReceiver, { toMemberId }, { enabled: toMemberId !== '' });
  const notFound = useErrorText(error);

  function pick(memberId: string | null): void {
    if (memberId) setValue('to', memberId, { shouldValidate: true });
    else setError('to', { message: t('transfer.notMemberQr') });
  }

  function checkAmount(text: string): string | undefined {
    const amount = parseAmount(text) ?? 0;
    if (amount > availableHundredths) return t('errors.points_not_enough', { available });
    return amount > daily.left
      ? t('errors.own_daily_limit', { left: formatHundredths(daily.left) })
      : undefined;
  }

  async function review({
    amountHundredths,
    note = '',
  }: Omit<CallInput<typeof transferPoints>, 'pinCode'>): Promise<void> {
    // They may have verified since we looked, which raises their limit at once.
    const fits = found && !error && found.dailyLeft >= amountHundredths;
    const receiver = fits
      ? found
      : await refetch({ cancelRefetch: false }).then(({ data, isError }) => !isError && data);
    if (!receiver) return;
    if (receiver.dailyLeft < amountHundredths) {
      const message = t('errors.receiver_daily_limit', {
        left: formatHundredths(receiver.dailyLeft),
      });
      return setError('amount', { message }, { shouldFocus: true });
    }
    useTransferDraft.save({ receiver, amountHundredths, note: note.trim() });
    // Back must not bring the link's receiver in place of the one who was typed.
    if (linked) await navigate('/point_transfer', { replace: true });
    await navigate('/point_transfer_confirm');
  }

  const to = form.field('to', {
    at: 'toMemberId',
    required: t('transfer.toRequired'),
    invalid: t('errors.receiver_invalid'),
  });
  const capacities = [
    { label: t('transfer.receiver'), value: found?.name[language] },
    { label: t('transfer.theirLeft'), value: found && formatHundredths(found.dailyLeft) },
    { label: t('transfer.ownLeft'), value: formatHundredths(daily.left) },
  ];
  return (
    <Form id={TRANSFER_FORM} form={form}>
      <div>
        <TextField
          label={t('transfer.to')}
          inputMode="numeric"
          autoComplete="off"
          textStyle="figure"
          end={<ScanButton onRead={(text) => pick(memberIdOfQr(text))} />}
          {...to}
          error={to.error ?? notFound}
        />
        <ButtonLink to="/friend_service" variant="plain" px={0}>
          <UserSearch size={20} aria-hidden />
          {t('transfer.search')}
        </ButtonLink>
      </div>
      <Panel aria-live="polite">
        <DetailList rows={capacities} />
      </Panel>
      <TextField
        label={t('transfer.amount')}
        hint={t('transfer.available', { available })}
        placeholder="0.00"
        inputMode="decimal"
        autoComplete="off"
        textStyle="amount"
        py={1}

        end={
          <Box pr={4} color="muted" flexShrink={0}>
            {t('unit')}
          </Box>
        }
        {...form.field('amount', {
          at: 'amountHundredths',
          invalid: t('transfer.amountInvalid'),
          check: checkAmount,
        })}
      />
      <TextField
        label={t('transfer.note')}
        autoComplete="off"
        {...form.field('note', { invalid: t('transfer.noteTooLong', { max: NOTE_MAX_LENGTH }) })}
      />
    </Form>
  );
}
