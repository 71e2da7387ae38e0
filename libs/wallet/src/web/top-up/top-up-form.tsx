import { useCall } from '@krapao/api-client';
import { useCallForm } from '@krapao/form';
import type { Source, SourceChoice } from '@krapao/payments/contract';
import { SourceChooser } from '@krapao/payments/web';
import { formatBaht, formatHundredths, parseAmount } from '@krapao/thai';
import { Button, Columns, Loaded, Navigate, showToast, useNavigate } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { useNavigationType } from 'react-router-dom';
import { getTopUpTerms, quoteTopUp, TOP_UP_SELLER } from '../../contract';
import { AmountField } from '../forms/amount-field';
import { ScreenForm } from '../forms/screen-form';
import { useTopUpDraft } from '../store';
import { useT } from '../texts';

const PRESETS = [10_000, 30_000, 50_000, 100_000, 200_000, 500_000];

interface TopUpFormProps {
  /** The one source that this screen offers. */
  only?: Source;
  /** Shown under the amount, for what has been typed with its fee. */
  children?(totalSatang: number): ReactNode;
}

export function TopUpForm({ only, children }: TopUpFormProps): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const terms = useCall(getTopUpTerms, {});
  const { unsettled, draft: saved } = useTopUpDraft();
  const draft = useNavigationType() === 'PUSH' ? null : saved;
  const [choice, setChoice] = useState<SourceChoice>();
  const form = useCallForm(quoteTopUp, {
    defaultValues: { amount: draft ? formatHundredths(draft.amountSatang) : '' },
    keeps: ['amount'],
    toInput: ({ amount }) => ({ amountSatang: parseAmount(amount) }),
    refusals: { amount: ['top_up_out_of_range', 'balance_limit'] },
    onSuccess(quote) {
      if (!choice)
        return showToast('warning', t(only ? 'topUp.pointsShort' : 'topUp.chooseSource'));
      useTopUpDraft.save({ ...quote, choice });
      return navigate('/deposit_confirm');
    },
  });
  const amountSatang = parseAmount(form.watch('amount')) ?? 0;

  if (unsettled) return <Navigate to="/deposit_confirm" replace />;
  return (
    <Loaded query={terms}>
      {({ minimumSatang, maximumSatang, feeSatang }) => (
        <ScreenForm action={t('transfer.next')} form={form}>
          <AmountField
            hint={t('topUp.range', {
              minimum: formatBaht(minimumSatang),
              maximum: formatBaht(maximumSatang),
            })}
            {...form.field('amount', { at: 'amountSatang', invalid: t('transfer.amountInvalid') })}
          />
          <Columns role="group" aria-label={t('topUp.presets')} count={3} gap={2}>
            {PRESETS.filter((preset) => preset >= minimumSatang && preset <= maximumSatang).map(
              (preset) => (
                <Button
                  key={preset}
                  variant={preset === amountSatang ? 'primary' : 'secondary'}
                  aria-pressed={preset === amountSatang}
                  minH="tap"
                  onClick={() =>
                    form.setValue('amount', formatHundredths(preset), { shouldValidate: true })
                  }
                >
                  {formatBaht(preset).replace('.00', '')}
                </Button>
              ),
            )}
          </Columns>
          {children?.(amountSatang && amountSatang + feeSatang)}
          <SourceChooser
            seller={TOP_UP_SELLER}
            amountSatang={amountSatang + feeSatang}
            initial={only ? { source: only } : (draft?.choice ?? { source: 'promptpay' })}
            only={only && [only]}
            onChange={setChoice}
          />
        </ScreenForm>
      )}
    </Loaded>
  );
}
