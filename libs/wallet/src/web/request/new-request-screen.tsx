import { useCall } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { formatHundredths, parseAmount } from '@krapao/thai';
import { Loaded, Screen, SelectField, TextField, useNavigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import {
  type CardTransaction,
  createRequest,
  getTransaction,
  LONGEST_REQUEST_DAYS,
  NOTE_MAX_LENGTH,
} from '../../contract';
import { WithCard } from '../card/with-card';
import { AmountField } from '../forms/amount-field';
import { ScreenForm } from '../forms/screen-form';
import { useT } from '../texts';
import { type RequestValues, splitOf } from './request-values';
import { SplitFields } from './split-fields';

const DAYS = [1, 3, 7, LONGEST_REQUEST_DAYS];

function RequestForm({ payment }: { payment?: CardTransaction }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const navigate = useNavigate();
  const defaultValues: RequestValues = {
    total: payment ? formatHundredths(-payment.amountSatang - payment.refundedSatang) : '',
    note: payment?.to?.name[language].slice(0, NOTE_MAX_LENGTH) ?? '',
    way: payment ? 'equally' : 'all',
    people: '2',
    ownWeight: '1',
    friends: [{ name: '', part: '' }],
    days: '7',
  };
  const form = useCallForm(createRequest, {
    defaultValues,
    keeps: ['total', 'note', 'way', 'people', 'ownWeight', 'friends', 'days'],
    toInput: (values) => ({
      totalSatang: parseAmount(values.total),
      split: splitOf(values),
      transactionId: payment?.transactionId,
      note: values.note,
      days: Number(values.days),
    }),
    refusals: { total: ['total_too_large', 'shares_exceed_total', 'share_too_small'] },
    onSuccess: ({ requestId }) => navigate(`/request?id=${requestId}`, { replace: true }),
  });
  return (
    <ScreenForm form={form} action={t('request.create')}>
      <AmountField
        {...form.field('total', { at: 'totalSatang', invalid: t('transfer.amountInvalid') })}
      />
      <TextField
        label={t('request.note')}
        maxLength={NOTE_MAX_LENGTH}
        autoComplete="off"
        {...form.field('note')}
      />
      <SplitFields form={form} />
      <SelectField label={t('request.lasts')} {...form.field('days')}>
        {DAYS.map((count) => (
          <option key={count} value={count}>
            {t('request.days', { count })}
          </option>
        ))}
      </SelectField>
    </ScreenForm>
  );
}

function FromPayment({ transactionId }: { transactionId: string }): ReactNode {
  return (
    <Loaded query={useCall(getTransaction, { transactionId })}>
      {(payment) => <RequestForm payment={payment} />}
    </Loaded>
  );
}

/** `new` may name the payment that is to be split. */
export function NewRequestScreen(): ReactNode {
  const t = useT();
  const transactionId = useSearchParams()[0].get('new');
  return (
    <Screen title={t('request.add')} back="/request">
      <WithCard also={['Frozen']}>
        {() => (transactionId ? <FromPayment transactionId={transactionId} /> : <RequestForm />)}
      </WithCard>
    </Screen>
  );
}
