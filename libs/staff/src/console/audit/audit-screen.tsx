import { usePagedCall } from '@krapao/api-client';
import { useTextOf } from '@krapao/i18n';
import { useFilter } from '@krapao/ui';
import { use, type ReactNode } from 'react';
import { listAudit, type AuditView } from '../../contract';
import { DomainsContext } from '../frame/contexts';
import { Page } from '../kit/page';
import { DataTable, type Column } from '../kit/table/data-table';
import { SelectFilter } from '../kit/table/filters';
import { useSearchBox } from '../kit/table/use-filters';
import { useWhen } from '../kit/use-when';
import { useT } from '../texts';

function useActionLabels(): { value: string; label: string }[] {
  return (
    use(DomainsContext)
      .flatMap(({ auditActions = {} }) => Object.entries(auditActions))
      // eslint-disable-next-line react-hooks/rules-of-hooks -- The domains never change once running.
      .map(([value, text]) => ({ value, label: useTextOf(text) }))
  );
}

function describe(details: AuditView['details']): string {
  return Object.entries(details)
    .map(([name, value]) => `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`)
    .join(', ');
}

export function AuditScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const actions = useActionLabels();
  const [search, searchBox] = useSearchBox(t('audit.search'));
  const [action, setAction] = useFilter(
    'action',
    actions.map(({ value }) => value),
  );

  const columns: Column<AuditView>[] = [
    { header: t('time'), text: ({ at }) => when(at), noWrap: true },
    { header: t('audit.who'), text: ({ username }) => username ?? t('audit.commandLine') },
    {
      header: t('audit.action'),
      text: (row) => actions.find(({ value }) => value === row.action)?.label ?? row.action,
    },
    { header: t('audit.subject'), text: ({ subject }) => subject },
    { header: t('audit.details'), text: ({ details }) => describe(details) },
  ];

  return (
    <Page title={t('audit.title')} description={t('audit.description')}>
      <DataTable
        label={t('audit.title')}
        query={usePagedCall(listAudit, { search, action })}
        columns={columns}
        rowKey={({ id }) => id}
        empty={t('table.noMatch')}
        exportName="audit"
        filters={[
          searchBox,
          <SelectFilter
            key="action"
            label={t('audit.action')}
            options={actions}
            value={action}
            onChange={setAction}
          />,
        ]}
      />
    </Page>
  );
}
