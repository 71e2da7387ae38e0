import { Box, chakra } from '@chakra-ui/react';
import { useAction, useCall } from '@krapao/api-client';
import { useErrorText } from '@krapao/i18n';
import { formatBaht, formatHundredths, parseAmount } from '@krapao/thai';
import { Button, DetailList, Loaded, Notice, Panel, TextField, useNavigate } from '@krapao/ui';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { FUND_RANGE, fundPool, getPool, priceOf } from '../../contract/pool';
import { useT } from '../texts';

// The credit follows its payment by a moment, and colleagues spend it meanwhile.
const POLL_MS = 3000;

function FundForm({ satangPerCredit }: { satangPerCredit: number }): ReactNode {
  const t = useT();
  const navigate = useNavigate();
  const { error, isPending, mutate } = useAction(fundPool);
  const refused = useErrorText(error);
  const [typed, setTyped] = useState('');
  const [tried, setTried] = useState(false);
  const creditHundredths = parseAmount(typed) ?? 0;
  const priceSatang = priceOf(creditHundredths, satangPerCredit);
  const isValid = creditHundredths >= FUND_RANGE.min && creditHundredths <= FUND_RANGE.max;
  const range = { min: formatHundredths(FUND_RANGE.min), max: formatHundredths(FUND_RANGE.max) };

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    setTried(true);
    if (!isValid || isPending) return;
    mutate({ creditHundredths, priceSatang }, { onSuccess: ({ route }) => void navigate(route) });
  }

  return (
    <chakra.form onSubmit={submit} noValidate display="grid" gap={3}>
      <TextField
        label={t('pool.amount')}
        hint={t('pool.final')}
        inputMode="decimal"
        autoComplete="off"
        placeholder="0.00"
        textStyle="figure"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        error={tried && !isValid ? t('pool.range', range) : refused}
      />
      <DetailList rows={[{ label: t('pool.price'), value: formatBaht(priceSatang) }]} />
      <Button type="submit">{t('pool.pay')}</Button>
    </chakra.form>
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
