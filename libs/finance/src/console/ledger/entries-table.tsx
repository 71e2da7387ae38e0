import { usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import type { CallOutput } from '@krapao/protocol';
import { DataTable, Link, useWhen, type Column } from '@krapao/staff/console';
import { formatHundredths } from '@krapao/thai';
import type { ReactNode } from 'react';
import { listLedgerEntries } from '../../contract';
import { useT } from '../texts';

type Entry = CallOutput<typeof listLedgerEntries>['items'][number];

export function EntriesTable(scope: { search: string; accountId?: number }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const when = useWhen();
  const figures = { align: 'end', noWrap: true } as const;
  const columns: Column<Entry>[] = [
    { header: t('time'), text: ({ at }) => when(at) },
    {
      header: t('reference'),
      noWrap: true,
      text: ({ reference }) => reference,
      cell: ({ reference, source }) => (
        <Link to={`/ledger?search=${reference}`} title={source ?? undefined}>
          {reference}
        </Link>
      ),
    },
    { header: t('reason'), text: ({ reasonText }) => reasonText[language], noWrap: true },
    { header: t('account'), text: ({ accountText }) => accountText[language] },
    { header: t('ledger.other'), text: ({ otherAccountText }) => otherAccountText[language] },
    { header: t('ledger.asset'), text: ({ asset }) => t(`ledger.assets.${asset}`), noWrap: true },
    { header: t('amount'), text: ({ amount }) => formatHundredths(amount), ...figures },
    {
      header: t('balance'),
      text: ({ balanceAfter }) => (balanceAfter === null ? '' : formatHundredths(balanceAfter)),
      ...figures,
    },
  ];
  return (
    <DataTable
      label={t('ledger.entries')}
      query={usePagedCall(listLedgerEntries, scope)}
      columns={columns}
      rowKey={({ id }) => id}
      empty={t('ledger.noEntries')}
      drawing="search"
      exportName="ledger-entries"
    />
  );
}
