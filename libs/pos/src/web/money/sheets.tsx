import { request } from '@krapao/api-client';
import { Form, FormFailure, useCallForm } from '@krapao/form';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatHundredths, parseAmount, parseAmountOrZero } from '@krapao/thai';
import { Button, Notice, SelectField, Sheet, TextField } from '@krapao/ui';
import type { ReactNode } from 'react';
import {
  AWARD_RATE_RANGE,
  type MoneyMove,
  moveStoreMoney,
  setAwardRate,
  setSweep,
  type StoreMoney,
} from '../../contract/money';
import { AmountField } from '../amount-field';
import { useT } from '../texts';
import { usePinStep } from '../use-pin-step';

interface MoneySheetProps {
  storeId: string;
  money: StoreMoney;
  onClose(): void;
}

export function SweepSheet({ storeId, money, onClose }: MoneySheetProps): ReactNode {
  const t = useT();
  const language = useLanguage();
  const pin = usePinStep(t('money.sweepTitle'));
  const form = useCallForm(setSweep, {
    defaultValues: {
      accountId: money.accounts.find(({ id }) => id === money.sweepAccountId)?.id ?? '',
      keepSatang: formatHundredths(money.keepSatang),
    },
    toInput: ({ accountId, keepSatang }) => ({
      storeId,
      accountId: accountId || null,
      keepSatang: parseAmountOrZero(keepSatang || '0'),
    }),
    later: ['pinCode'],
    async send(input) {
      if (await pin.ask((pinCode) => request(setSweep, { ...input, pinCode }))) onClose();
    },
  });
  return (
    <>
      <Sheet title={t('money.sweepTitle')} onClose={onClose}>
        <Form form={form} gap={3}>
          <SelectField
            label={t('money.sweepTo')}
            hint={t('money.sweepToHint', { fee: formatBaht(money.withdrawalFeeSatang) })}
            {...form.field('accountId')}
          >
            <option value="">{t('money.myCard')}</option>
            {money.accounts.map(({ id, name, number }) => (
              <option key={id} value={id}>{`${name[language]} ${number}`}</option>
            ))}
          </SelectField>
          <TextField
            label={t('money.keep')}
            hint={t('money.keepHint')}
            inputMode="decimal"
            {...form.field('keepSatang')}
          />
          <Notice tone="brand">{!money.balance && t('money.oneWay')}</Notice>
          <FormFailure form={form} />
          <Button type="submit" disabled={form.isSending}>
            {t('money.save')}
          </Button>
        </Form>
      </Sheet>
      {pin.sheet}
    </>
  );
}

export function RateSheet({ storeId, money, onClose }: MoneySheetProps): ReactNode {
  const t = useT();
  const form = useCallForm(setAwardRate, {
    defaultValues: { basisPoints: String(money.awardBasisPoints / 100) },
    toInput: ({ basisPoints }) => ({
      storeId,
      basisPoints: parseAmount(basisPoints.replace('%', '')),
    }),
    onSuccess: onClose,
  });
  const invalid = t('money.rateInvalid', {
    least: AWARD_RATE_RANGE[0] / 100,
    most: AWARD_RATE_RANGE[1] / 100,
  });
  return (
    <Sheet title={t('money.changeRate')} onClose={onClose}>
      <Form form={form}>
        <TextField
          label={t('money.rate')}
          inputMode="decimal"
          {...form.field('basisPoints', { invalid })}
        />
        <Button type="submit" disabled={form.isSending}>
          {t('money.save')}
        </Button>
      </Form>
    </Sheet>
  );
}

interface AddSheetProps {
  storeId: string;
  move: MoneyMove;
  onAmount(satang: number | undefined): void;
  onClose(): void;
}

export function AddSheet({ storeId, move, onAmount, onClose }: AddSheetProps): ReactNode {
  const t = useT();
  const form = useCallForm(moveStoreMoney, {
    defaultValues: { amountSatang: '' },
    toInput: ({ amountSatang }) => ({
      storeId,
      move,
      amountSatang: parseAmount(amountSatang) ?? NaN,
    }),
    later: ['pinCode'],
    send: async ({ amountSatang }) => onAmount(amountSatang),
  });
  return (
    <Sheet title={t(`money.moves.${move}`)} onClose={onClose}>
      <Form form={form}>
        <AmountField {...form.field('amountSatang', { invalid: t('amountInvalid') })} />
        <Button type="submit">{t('next')}</Button>
      </Form>
    </Sheet>
  );
}
