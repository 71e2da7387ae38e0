import { serverNow, useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Page } from '@krapao/staff/console';
import { bangkokMonth, formatBaht, formatDate, formatHundredths, formatMonth } from '@krapao/thai';
import { BarChart, Panel, SelectField, useFilter } from '@krapao/ui';
import type { ReactNode } from 'react';
import { getSales } from '../contract/staff-orders';
import { useT } from './texts';

/** As long as tax documents must be kept. */
const MONTHS = 60;

export function SalesScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const months = Array.from({ length: MONTHS }, (_, back) => bangkokMonth(serverNow(), -back));
  const [month = bangkokMonth(serverNow()), setMonth] = useFilter('month', months);
  const query = useCall(getSales, { month });
  const days = query.data ?? [];
  const net = days.reduce((sum, day) => sum + day.salesSatang - day.refundsSatang, 0);

  const picker = (
    <SelectField
      label={t('sales.month')}
      value={month}
      onChange={({ target }) => setMonth(target.value)}
    >
      {months.map((value) => (
        <option key={value} value={value}>
          {formatMonth(value, language)}
        </option>
      ))}
    </SelectField>
  );
  return (
    <Page title={t('sales.title')} description={t('sales.description')} actions={picker}>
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
