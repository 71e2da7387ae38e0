import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { Form, useCallForm } from '@krapao/form';
import { formatBaht, formatHundredths, parseAmount } from '@krapao/thai';
import { Button, DetailList, Loaded, Notice, Panel, TextField, useNavigate } from '@krapao/ui';
import type { ReactNode } from 'react';
import { FUND_RANGE, fundPool, getPool, priceOf } from '../../contract/pool';
import { useT } from '../texts';

// The credit follows its payment by a moment, and colleagues spend it meanwhile.
const POLL_MS = 3000;

function FundForm({ satangPerCredit }: { satangPerCredit: number }): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const form = useCallForm(fundPool, {
    defaultValues: { creditHundredths: '' },
    keeps: ['creditHundredths'],
    toInput: (typed) => orderOf(typed.creditHundredths),
    refusals: { creditHundredths: fundPool.errors },
    onSuccess: ({ route }) => navigate(route),
  });
  const { priceSatang } = orderOf(form.watch('creditHundredths'));
  const range = { min: formatHundredths(FUND_RANGE.min), max: formatHundredths(FUND_RANGE.max) };

  function orderOf(typed: string): { creditHundredths: number; priceSatang: number } {
    const creditHundredths = parseAmount(typed) ?? 0;
    return { creditHundredths, priceSatang: priceOf(creditHundredths, satangPerCredit) };
  }

  return (
    <Form form={form} gap={3}>
      <TextField
        label={t('pool.amount')}
        hint={t('pool.final')}
        inputMode="decimal"
        autoComplete="off"
        placeholder="0.00"
        textStyle="figure"
        {...form.field('creditHundredths', { invalid: t('pool.range', range) })}
      />
      <DetailList rows={[{ label: t('pool.price'), value: formatBaht(priceSatang) }]} />
      <Button type="submit">{t('pool.pay')}</Button>
    </Form>
  );
}

export function Pool({ canFund }: { canFund: boolean }): ReactNode {
  const t = useT();
  return (
    <Loaded query={useCall(getPool, {}, { pollMs: POLL_MS })}>
      {({ availableHundredths, satangPerCredit }) => (
        <>
          <Panel textAlign="center">
            <Box textStyle="small" color="muted">
              {t('pool.balance')}
            </Box>
            <Box textStyle="amount">{formatHundredths(availableHundredths)}</Box>
          </Panel>
          <Notice tone="warning">{satangPerCredit === null && t('pool.notOnSale')}</Notice>
          {canFund && satangPerCredit !== null && <FundForm satangPerCredit={satangPerCredit} />}
        </>
      )}
    </Loaded>
  );
}
