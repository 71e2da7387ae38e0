import { usePagedCall } from '@krapao/api-client';
import type { CallOutput } from '@krapao/protocol';
import { DataTable, Link, useWhen, type Column } from '@krapao/staff/console';
import { formatHundredths } from '@krapao/thai';
import type { ReactNode } from 'react';
import { listLedgerEntries } from '../../contract';
import { useT } from '../texts';
import { useLedgerWords } from './use-words';

type Entry = CallOutput<typeof listLedgerEntries>['items'][number];

export function EntriesTable(scope: { search: string; accountId?: number }): ReactNode {
  const t = useT();
  const { reasonOf, accountOf } = useLedgerWords();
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
    { header: t('reason'), text: ({ reason }) => reasonOf(reason), noWrap: true },
    { header: t('account'), text: ({ account }) => accountOf(account) },
    { header: t('ledger.other'), text: ({ otherAccount }) => accountOf(otherAccount) },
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
      exportName="ledger-entries"
    />
  );
}
