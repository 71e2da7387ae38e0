import { useCall } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import type { AppLink } from '@krapao/protocol';
import { formatBaht, formatHundredths, parseAmount } from '@krapao/thai';
import {
  Button,
  ButtonLink,
  ChoiceField,
  DetailList,
  Loaded,
  Notice,
  Panel,
  Spread,
  useNavigate,
} from '@krapao/ui';
import type { ReactNode } from 'react';
import { useNavigationType } from 'react-router-dom';
import { getWithdrawalTerms, quoteWithdrawal, type PayoutAccountView } from '../../contract';
import { useAccountText } from '../accounts/use-account-text';
import { AmountField } from '../forms/amount-field';
import { ScreenForm } from '../forms/screen-form';
import { useWithdrawalDraft } from '../store';
import { useT } from '../texts';

interface PayoutFormProps {
  /** Approved, the main one first. */
  accounts: PayoutAccountView[];
  availableSatang: number;
  /** The part of that which came from a bank card, and cannot leave yet. */
  bankCardSatang: number;
  closing: boolean;
  addAt: AppLink;
}

export function PayoutForm({
  accounts,
  availableSatang,
  bankCardSatang,
  closing,
  addAt,
}: PayoutFormProps): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const textOf = useAccountText();
  const terms = useCall(getWithdrawalTerms, {});
  const draft = useNavigationType() === 'PUSH' ? null : useWithdrawalDraft.getState().draft;
  const first =
    accounts.find(({ accountId }) => accountId === draft?.account.accountId) ?? accounts[0];
  const form = useCallForm(quoteWithdrawal, {
    defaultValues: {
      accountId: first?.accountId ?? '',
      amount: draft ? formatHundredths(draft.amountSatang) : '',
    },
    keeps: ['accountId', 'amount'],
    toInput: ({ accountId, amount }) => ({
      accountId,
      amountSatang: closing ? availableSatang : parseAmount(amount),
      closing,
    }),
    refusals: {
      amount: closing
        ? []
        : [
            'amount_invalid',
            'balance_insufficient',
            'bank_card_money',
            'balance_insufficient_for_fee',
          ],
    },
    onSuccess(quote) {
      useWithdrawalDraft.save(quote);
      return navigate('/payout_confirm');
    },
  });
  const available = formatBaht(availableSatang);
  const freeSatang = availableSatang - bankCardSatang;

  if (closing && availableSatang === 0)
    return <Notice tone="brand">{t('payout.nothingLeft')}</Notice>;
  return (
    <Loaded query={terms}>
      {({ minimumSatang, feeSatang }) => (
        <ScreenForm action={t('transfer.next')} form={form}>
          <Notice tone="brand">{closing && t('payout.closingText')}</Notice>
          <ChoiceField
            label={t('payout.to')}
            stacked
            options={accounts.map((account) => ({
              value: account.accountId,
              label: textOf(account).where,
            }))}
            {...form.field('accountId')}
          />
          {!closing && (
            <AmountField
              hint={t('payout.minimum', { minimum: formatBaht(minimumSatang) })}
              {...form.field('amount', {
                at: 'amountSatang',
                invalid: t('transfer.amountInvalid'),
              })}
            />
          )}
          <Panel>
            <DetailList
              rows={[
                { label: t('card.available'), value: available },
                {
                  label: t('payout.free'),
                  value: bankCardSatang > 0 ? formatBaht(Math.max(0, freeSatang)) : undefined,
                },
                { label: t('slip.fee'), value: formatBaht(closing ? 0 : feeSatang) },
              ]}
            />
          </Panel>
          <Spread mt={-2}>
            <ButtonLink to={addAt} variant="plain">
              {t('account.add')}
            </ButtonLink>
            {!closing && freeSatang - feeSatang >= minimumSatang && (
              <Button
                variant="plain"
                onClick={() =>
                  form.setValue('amount', formatHundredths(freeSatang - feeSatang), {
                    shouldValidate: true,
                  })
                }
              >
                {t('payout.all')}
              </Button>
            )}
          </Spread>
        </ScreenForm>
      )}
    </Loaded>
  );
}
