import { usePagedCall } from '@krapao/api-client';
import { useFilter } from '@krapao/ui';
import type { ReactNode } from 'react';
import { listAudit, searchWordsOf, type AuditView } from '../../contract';
import { Page } from '../kit/page';
import { DataTable, type Column } from '../kit/table/data-table';
import { SelectFilter } from '../kit/table/filters';
import { useSearchBox } from '../kit/table/use-filters';
import { useWhen } from '../kit/use-when';
import { useT } from '../texts';
import { useAuditWords } from './use-words';

export function AuditScreen(): ReactNode {
  const t = useT();
  const when = useWhen();
  const { actions, actionOf, subjectOf, detailsOf } = useAuditWords();
  const [search, searchBox] = useSearchBox(t('audit.search'));
  const [action, setAction] = useFilter(
    'action',
    actions.map(({ value }) => value),
  );

  const actionsByWord = searchWordsOf(search).map((word) =>
    actions.filter(({ label }) => label.toLowerCase().includes(word)).map(({ value }) => value),
  );

  const columns: Column<AuditView>[] = [
    { header: t('time'), text: ({ at }) => when(at), noWrap: true },
    {
      header: t('audit.who'),
      text: ({ username, staffName, action }) =>
        username
          ? `${staffName} (${username})`
          : t(action === 'staff.login-guess' ? 'audit.notLoggedIn' : 'audit.commandLine'),
    },
    { header: t('audit.action'), text: (row) => actionOf(row.action) },
    { header: t('audit.subject'), text: subjectOf },
    { header: t('audit.details'), text: detailsOf },
  ];

  return (
    <Page title={t('audit.title')} description={t('audit.description')}>
      <DataTable
        label={t('audit.title')}
        query={usePagedCall(listAudit, { search, actionsByWord, action })}
        columns={columns}
        rowKey={({ id }) => id}
        empty={t('table.noMatch')}
        drawing="search"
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
