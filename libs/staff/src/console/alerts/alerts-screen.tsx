import { useAction, usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { showError } from '@krapao/ui';
import type { ReactNode } from 'react';
import { acknowledgeAlert, ALERT_STATUSES, listAlerts, type StaffAlert } from '../../contract';
import { useAuditWords } from '../audit/use-words';
import { Page } from '../kit/page';
import { SmallButton } from '../kit/small-button';
import { DataTable, type Column } from '../kit/table/data-table';
import { useSelectFilter } from '../kit/table/use-filters';
import { useWhen } from '../kit/use-when';
import { useT } from '../texts';

export function AlertsScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const language = useLanguage();
  const [status, statusFilter] = useSelectFilter('status', t('status'), ALERT_STATUSES, (value) =>
    t(`alerts.statuses.${value}`),
  );
  const { subjectOf } = useAuditWords();
  const acknowledge = useAction(acknowledgeAlert);

  const columns: Column<StaffAlert>[] = [
    { header: t('alerts.raisedAt'), text: ({ raisedAt }) => when(raisedAt), noWrap: true },
    { header: t('alerts.text'), text: ({ text }) => text[language] },
    { header: t('audit.subject'), text: ({ subject }) => subjectOf({ subject, about: null }) },
    { header: t('alerts.times'), text: ({ times }) => String(times), align: 'end' },
    {
      header: t('alerts.acknowledgedBy'),
      align: 'end',
      text: ({ acknowledgedBy }) => acknowledgedBy ?? '',
      cell: ({ id: alertId, acknowledgedBy }) =>
        acknowledgedBy ?? (
          <SmallButton
            variant="primary"
            onClick={() => acknowledge.mutateAsync({ alertId }).catch(showError)}
          >
            {t('alerts.acknowledge')}
          </SmallButton>
        ),
    },
  ];

  return (
    <Page title={t('alerts.title')} description={t('alerts.description')}>
      <DataTable
        label={t('alerts.title')}
        query={usePagedCall(listAlerts, { status })}
        columns={columns}
        rowKey={({ id }) => id}
        empty={t('alerts.empty')}
        drawing="bell"
        exportName="alerts"
        filters={statusFilter}
      />
    </Page>
  );
}
