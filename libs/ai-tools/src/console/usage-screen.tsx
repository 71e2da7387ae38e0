import { serverNow, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { CallOutput } from '@krapao/protocol';
import { DataTable, Page, SmallButton, type Column } from '@krapao/staff/console';
import { bangkokMonth, formatBaht, formatHundredths, formatMonth } from '@krapao/thai';
import { useState, type ReactNode } from 'react';
import { getUsage } from '../contract';
import { useT } from './texts';

type Row = CallOutput<typeof getUsage>[number];

const COUNTS = ['members', 'delivered', 'failed', 'cancelled'] as const;

export function UsageScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [monthsAgo, setMonthsAgo] = useState(0);
  const month = bangkokMonth(serverNow(), -monthsAgo);
  const usage = useCall(getUsage, { month });
  const earned = usage.data?.reduce((sum, row) => sum + row.earnedHundredths, 0) ?? 0;
  const actions = (
    <>
      <SmallButton onClick={() => setMonthsAgo(monthsAgo + 1)}>{t('usage.earlier')}</SmallButton>
      <SmallButton disabled={monthsAgo === 0} onClick={() => setMonthsAgo(monthsAgo - 1)}>
        {t('usage.later')}
      </SmallButton>
    </>
  );
  return (
    <Page
      title={t('usage.title')}
      description={t('usage.total', {
        month: formatMonth(month, language),
        earned: formatHundredths(earned),
      })}
      actions={actions}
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
