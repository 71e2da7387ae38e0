import { Flex } from '@chakra-ui/react';
import { useCall, usePagedCall } from '@krapao/api-client';
import { useDownload } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatMonth } from '@krapao/thai';
import {
  Button,
  DayGroups,
  DetailList,
  EmptyState,
  Loaded,
  LoadMore,
  Navigate,
  Panel,
  Screen,
  Section,
} from '@krapao/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { getReport, getStatementLink, listTransactions, type MonthTotals } from '../../contract';
import { TransactionRow } from '../history/transaction-row';
import { useT } from '../texts';

function Statement({ totals: { month, ...totals } }: { totals: MonthTotals }): ReactNode {
  const t = useT();
  const lines = usePagedCall(listTransactions, { month });
  return (
    <>
      <Section title={formatMonth(month, useLanguage())}>
        <Panel>
          <DetailList
            rows={[
              { label: t('report.opening'), value: formatBaht(totals.openingSatang) },
              { label: t('report.in'), value: formatBaht(totals.inSatang) },
              { label: t('report.out'), value: formatBaht(totals.outSatang) },
              { label: t('report.closing'), value: formatBaht(totals.closingSatang) },
            ]}
          />
        </Panel>
      </Section>
      <Loaded query={lines}>
        {(items) =>
          items.length === 0 ? (
            <EmptyState drawing="chart" title={t('report.quiet')} />
          ) : (
            <DayGroups items={items}>
              {(item) => <TransactionRow key={item.transactionId} transaction={item} />}
            </DayGroups>
          )
        }
      </Loaded>
      <LoadMore query={lines} />
    </>
  );
}

export function StatementScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const month = useSearchParams()[0].get('month');
  const download = useDownload(getStatementLink);
  const report = useCall(getReport, {});
  const totals = month ? report.data?.find((known) => known.month === month) : report.data?.at(-1);

  const files = totals && (
    <Flex gap={2}>
      {(['csv', 'pdf'] as const).map((format) => (
        <Button
          key={format}
          flex="1"
          variant={format === 'pdf' ? 'primary' : 'secondary'}
          onClick={() => download({ month: totals.month, language, format })}
        >
          <Download size={20} aria-hidden />
          {format.toUpperCase()}
        </Button>
      ))}
    </Flex>
  );
  return (
    <Screen title={t('report.statement')} back="/card_report" footer={files}>
      <Loaded query={report}>
        {() => (totals ? <Statement totals={totals} /> : <Navigate to="/card_report" replace />)}
      </Loaded>
    </Screen>
  );
}
