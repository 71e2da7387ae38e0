import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Page, SmallButton, type Column } from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { useState, type ReactNode } from 'react';
import { listTerminatedBalances } from '../../contract/staff';
import { useT } from '../texts';
import { FinalPayoutDialog, type TerminatedRow } from './final-payout-dialog';

export function TerminatedScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [opened, setOpened] = useState<TerminatedRow>();
  const columns: Column<TerminatedRow>[] = [
    { header: t('memberId'), text: ({ memberId }) => memberId },
    { header: t('member'), text: ({ memberName }) => memberName[language] },
    { header: t('balance'), text: (row) => formatBaht(row.availableSatang), align: 'end' },
    {
      header: t('actions'),
      align: 'end',
      cell: (row) => <SmallButton onClick={() => setOpened(row)}>{t('final.pay')}</SmallButton>,
    },
  ];
  return (
    <Page title={t('final.title')} description={t('final.description')}>
      <DataTable
        label={t('final.title')}
        query={useCall(listTerminatedBalances, {})}
        columns={columns}
        rowKey={({ memberId }) => memberId}
        empty={t('final.empty')}
        drawing="done"
        exportName="terminated-balances"
        searchable
      />
      {opened && <FinalPayoutDialog row={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}
