import { Flex } from '@chakra-ui/react';
import { request, useCall } from '@krapao/api-client';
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
  useNavigate,
} from '@krapao/ui';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigationType } from 'react-router-dom';
import { getWithdrawalTerms, quoteWithdrawal, type PayoutAccountView } from '../../contract';
import { useAccountText } from '../accounts/use-account-text';
import { AmountField } from '../forms/amount-field';
import { showRefusalAtField, Form } from '../forms/form';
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
  const { register, handleSubmit, setError, setValue, formState } = useForm({
    defaultValues: {
      accountId: first?.accountId ?? '',
      amount: draft ? formatHundredths(draft.amountSatang) : '',
    },
  });
  const available = formatBaht(availableSatang);
  const freeSatang = availableSatang - bankCardSatang;

  const review = handleSubmit(({ accountId, amount }) => {
    const amountSatang = closing ? availableSatang : (parseAmount(amount) ?? 0);
    return request(quoteWithdrawal, { accountId, amountSatang, closing }).then(
      (quote) => {
        useWithdrawalDraft.save(quote);
        return navigate('/payout_confirm');
      },
      showRefusalAtField(
        setError,
        closing
          ? {}
          : {
              amount_invalid: 'amount',
              balance_insufficient: 'amount',
              bank_card_money: 'amount',
              balance_insufficient_for_fee: 'amount',
            },
      ),
    );
  });

  if (closing && availableSatang === 0)
    return <Notice tone="brand">{t('payout.nothingLeft')}</Notice>;
  return (
    <Loaded query={terms}>
      {({ minimumSatang, feeSatang }) => (
        <Form action={t('transfer.next')} onSubmit={review}>
          <Notice tone="brand">{closing && t('payout.closingText')}</Notice>
          <ChoiceField
            label={t('payout.to')}
            stacked
            options={accounts.map((account) => ({
              value: account.accountId,
              label: textOf(account).where,
            }))}
            {...register('accountId')}
          />
          {!closing && (
            <AmountField
              hint={t('payout.minimum', { minimum: formatBaht(minimumSatang) })}
              error={formState.errors.amount?.message}
              {...register('amount', {
                validate: (typed) => parseAmount(typed) !== null || t('transfer.amountInvalid'),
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
          <Flex justify="space-between" mt={-2}>
            <ButtonLink to={addAt} variant="plain">
              {t('account.add')}
            </ButtonLink>
            {!closing && freeSatang - feeSatang >= minimumSatang && (
              <Button
                variant="plain"
                onClick={() =>
                  setValue('amount', formatHundredths(freeSatang - feeSatang), {
                    shouldValidate: true,
                  })
                }
              >
                {t('payout.all')}
              </Button>
            )}
          </Flex>
        </Form>
      )}
    </Loaded>
  );
}
