import { Box } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatMonth } from '@krapao/thai';
import { BarChart, DetailList, ListRow, Loaded, Panel, Screen, Section } from '@krapao/ui';
import { FileText } from 'lucide-react';
import type { ReactNode } from 'react';
import { getReport, type MonthTotals } from '../../contract';
import { WithCard } from '../card/with-card';
import { useT } from '../texts';

const MONTHS_CHARTED = 6;

function Report({ months }: { months: MonthTotals[] }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const charted = months.slice(-MONTHS_CHARTED);
  const total = (side: 'inSatang' | 'outSatang'): string =>
    formatBaht(charted.reduce((sum, month) => sum + month[side], 0));

  return (
    <>
      <Panel>
        <BarChart
          label={t('report.chart')}
          series={[t('report.in'), t('report.out')]}
          format={formatBaht}
          groups={charted.map(({ month, inSatang, outSatang }) => ({
            label: formatMonth(month, language, 'short'),
            title: formatMonth(month, language),
            values: [inSatang, outSatang],
          }))}
        />
        <Box mt={3} pt={3} borderTopWidth="1px" borderColor="line">
          <DetailList
            rows={[
              { label: t('report.totalIn'), value: total('inSatang') },
              { label: t('report.totalOut'), value: total('outSatang') },
            ]}
          />
        </Box>
      </Panel>
      <Section title={t('report.statements')}>
        <Panel py={0}>
          {months.toReversed().map(({ month, inSatang, outSatang }) => (
            <ListRow
              key={month}
              to={`/card_report_detail?month=${month}`}
              icon={FileText}
              title={formatMonth(month, language)}
              subtitle={
                inSatang || outSatang
                  ? t('report.inAndOut', { in: formatBaht(inSatang), out: formatBaht(outSatang) })
                  : t('report.quiet')
              }
            />
          ))}
        </Panel>
      </Section>
    </>
  );
}

export function ReportScreen(): ReactNode {
  const t = useT();
  const report = useCall(getReport, {});
  return (
    <Screen title={t('report.title')}>
      <WithCard also={['Frozen', 'Suspended']}>
        {() => <Loaded query={report}>{(months) => <Report months={months} />}</Loaded>}
      </WithCard>
    </Screen>
  );
}
