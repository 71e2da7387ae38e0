import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { type Column, DataTable, Figures, Page, SmallButton, useWhen } from '@krapao/staff/console';
import { formatBaht, formatDate, formatHundredths } from '@krapao/thai';
import { Section } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { getReconciliation, type DayRow } from '../../contract/finance';
import { useT } from '../texts';
import { ExceptionsTable } from './exceptions-table';
import { RunDialog } from './run-dialog';

const POLL_MS = 5000;

export function ReconciliationScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const language = useLanguage();
  const [asking, setAsking] = useState(false);
  // Polled only once a run is asked for, since polling keeps a session from going idle.
  const [watching, setWatching] = useState(false);
  const { data, error, refetch } = useCall(getReconciliation, {}, { pollMs: watching && POLL_MS });
  const paidOut = (satang: number | null): string =>
    satang === null ? t('days.runAgain') : formatBaht(satang);
  const columns: Column<DayRow>[] = [
    { header: t('days.day'), text: (row) => formatDate(row.day, language) },
    { header: t('days.checked'), text: (row) => String(row.checked), align: 'end' },
    { header: t('days.oursIn'), text: (row) => formatBaht(row.oursSatang), align: 'end' },
    { header: t('days.theirsIn'), text: (row) => formatBaht(row.theirsSatang), align: 'end' },
    { header: t('days.oursOut'), text: (row) => paidOut(row.oursOutSatang), align: 'end' },
    { header: t('days.theirsOut'), text: (row) => paidOut(row.theirsOutSatang), align: 'end' },
    { header: t('days.owedThen'), text: (row) => formatBaht(row.owedSatang), align: 'end' },
    { header: t('days.ranAt'), text: (row) => when(row.ranAt), align: 'end' },
  ];

  function closeDialog(): void {
    setAsking(false);
    setWatching(true);
    setTimeout(() => setWatching(false), 60 * POLL_MS);
  }

  const run = (
    <SmallButton variant="primary" onClick={() => setAsking(true)}>
      {t('days.run')}
    </SmallButton>
  );
  return (
    <Page title={t('days.title')} description={t('days.description')} actions={run}>
      {data && (
        <Figures
          figures={[
            { label: t('days.owed'), value: formatBaht(data.owed.cards + data.owed.refunds) },
            { label: t('days.onCards'), value: formatBaht(data.owed.cards) },
            { label: t('days.inRefunds'), value: formatBaht(data.owed.refunds) },
            { label: t('days.points'), value: formatHundredths(data.owed.points) },
          ]}
        />
      )}
      <Section title={t('days.exceptions')}>
        <ExceptionsTable query={{ data: data?.exceptions, error, refetch }} />
      </Section>
      <Section title={t('days.days')}>
        <DataTable
          label={t('days.days')}
          query={{ data: data?.days, error, refetch }}
          columns={columns}
          rowKey={({ day }) => day}
          empty={t('days.empty')}
          exportName="reconciliation"
        />
      </Section>
      {asking && <RunDialog onClose={closeDialog} />}
    </Page>
  );
}
