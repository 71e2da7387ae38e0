import { Box } from '@chakra-ui/react';
import { useLanguage } from '@krapao/i18n';
import { formatHundredths, formatMonth } from '@krapao/thai';
import { BarChart, Chips, Columns, Loaded, Panel, Skeleton, useFilter } from '@krapao/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { MonthlyAmounts } from '../../contract/bonuses';
import { PERIODS, type Period } from '../../contract/period';
import { useT } from '../texts';

export const usePeriod = (): Period | undefined => useFilter('period', PERIODS)[0];

export function PeriodChips(): ReactNode {
  const t = useT();
  const [period, setPeriod] = useFilter('period', PERIODS);
  const options = [undefined, ...PERIODS].map((value) => ({
    value,
    label: t(`period.${value ?? 'all'}`),
  }));
  return <Chips label={t('period.label')} options={options} value={period} onChange={setPeriod} />;
}

export function Signed({ amount }: { amount: number }): ReactNode {
  return (
    <Box as="span" flexShrink={0} textStyle="figure" color={amount > 0 ? 'success' : 'ink'}>
      {(amount > 0 ? '+' : '') + formatHundredths(amount)}
    </Box>
  );
}

export function InAndOut({
  query,
}: {
  query: UseQueryResult<{ in: number; out: number }>;
}): ReactNode {
  const t = useT();
  return (
    <Loaded query={query} skeleton={<Skeleton h={20} />}>
      {(totals) => (
        <Columns as="dl" count={2} gap={3}>
          {(['in', 'out'] as const).map((side) => (
            <Panel key={side} py={3} minW={0}>
              <Box as="dt" textStyle="small" color="muted">
                {t(side)}
              </Box>
              <Box as="dd" textStyle="title">
                <Signed amount={side === 'in' ? totals.in : 0 - totals.out} />
              </Box>
            </Panel>
          ))}
        </Columns>
      )}
    </Loaded>
  );
}

/** A report's headline figure, with whatever explains it. */
export function Total({
  label,
  amount,
  children,
}: {
  label: string;
  amount: number;
  children?: ReactNode;
}): ReactNode {
  const t = useT();
  return (
    <Panel>
      <Box textStyle="small" color="muted">
        {label}
      </Box>
      <Box>
        <Box as="span" textStyle="amount">
          {formatHundredths(amount)}
        </Box>{' '}
        {t('unit')}
      </Box>
      {children}
    </Panel>
  );
}

export function MonthChart({
  label,
  months,
}: {
  label: string;
  months: MonthlyAmounts;
}): ReactNode {
  const language = useLanguage();
  if (months.length < 2 || months.every(({ amount }) => amount === 0)) return null;
  const groups = months.slice(-24).map(({ month, amount }) => ({
    label: formatMonth(month, language, 'short'),
    title: formatMonth(month, language),
    values: [amount],
  }));
  return (
    <Box mt={3}>
      <BarChart label={label} series={[label]} groups={groups} format={formatHundredths} />
    </Box>
  );
}
