import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { CallOutput } from '@krapao/protocol';
import { type Column, DataTable, Page, useMonth } from '@krapao/staff/console';
import { formatBaht, formatHundredths, formatMonth } from '@krapao/thai';
import type { ReactNode } from 'react';
import { getUsage } from '../contract';
import { useT } from './texts';

type Row = CallOutput<typeof getUsage>[number];

const COUNTS = ['members', 'delivered', 'failed', 'cancelled'] as const;

export function UsageScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [month, monthList] = useMonth();
  const usage = useCall(getUsage, { month });
  const earned = usage.data?.reduce((sum, row) => sum + row.earnedHundredths, 0) ?? 0;
  return (
    <Page
      title={t('usage.title')}
      description={t('usage.total', {
        month: formatMonth(month, language),
        earned: formatHundredths(earned),
      })}
      actions={monthList}
    >
      <DataTable
        label={t('usage.title')}
        query={usage}
        empty={t('none')}
        exportName={`ai-usage-${month}`}
        rowKey={({ tool }) => tool}
        columns={[
          { header: t('tool'), text: ({ name }) => name[language] },
          ...COUNTS.map((count): Column<Row> => ({
            header: t(`usage.${count}`),
            align: 'end',
            text: (row) => String(row[count]),
          })),
          {
            header: t('usage.earned'),
            align: 'end',
            text: (row) => formatHundredths(row.earnedHundredths),
          },
          { header: t('usage.cost'), align: 'end', text: (row) => formatBaht(row.costSatang) },
        ]}
      />
    </Page>
  );
}
