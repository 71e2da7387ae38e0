import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Page, useMonth } from '@krapao/staff/console';
import { formatBaht, formatDate, formatHundredths } from '@krapao/thai';
import { BarChart, Panel } from '@krapao/ui';
import type { ReactNode } from 'react';
import { getSales } from '../contract/staff-orders';
import { useT } from './texts';

export function SalesScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [month, monthList] = useMonth();
  const query = useCall(getSales, { month });
  const days = query.data ?? [];
  const net = days.reduce((sum, day) => sum + day.salesSatang - day.refundsSatang, 0);

  return (
    <Page title={t('sales.title')} description={t('sales.description')} actions={monthList}>
      {days.length > 0 && (
        <Panel>
          <strong>{`${t('sales.net')} ${formatBaht(net)}`}</strong>
          <BarChart
            label={t('sales.title')}
            series={[t('sales.title'), t('totals.refunded')]}
            format={formatBaht}
            groups={days.map(({ day, salesSatang, refundsSatang }) => ({
              label: String(Number(day.slice(8))),
              title: formatDate(day, language),
              values: [salesSatang, refundsSatang],
            }))}
          />
        </Panel>
      )}
      <DataTable
        label={t('sales.day')}
        query={query}
        empty={t('sales.empty')}
        drawing="chart"
        exportName={`sales-${month}`}
        rowKey={({ day }) => day}
        columns={[
          { header: t('sales.day'), text: ({ day }) => formatDate(day, language) },
          { header: t('orders.title'), align: 'end', text: ({ orders }) => String(orders) },
          {
            header: t('sales.title'),
            align: 'end',
            text: (day) => formatHundredths(day.salesSatang),
          },
          {
            header: t('totals.refunded'),
            align: 'end',
            text: (day) => formatHundredths(day.refundsSatang),
          },
          {
            header: t('sales.net'),
            align: 'end',
            text: (day) => formatHundredths(day.salesSatang - day.refundsSatang),
          },
          { header: t('sales.vat'), align: 'end', text: (day) => formatHundredths(day.vatSatang) },
        ]}
      />
    </Page>
  );
}
