import { Flex } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import {
  DataTable,
  Page,
  SearchBox,
  SmallButton,
  useSearch,
  type Column,
} from '@krapao/staff/console';
import { formatHundredths } from '@krapao/thai';
import { Section } from '@krapao/ui';
import { useState, type ReactNode } from 'react';
import { listLedgerAccounts } from '../../contract';
import { useT } from '../texts';
import { AdjustDialog, type LedgerAccount } from './adjust-dialog';
import { EntriesTable } from './entries-table';

function Ledger({ search, onSearch }: { search: string; onSearch(text: string): void }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [shown, setShown] = useState<LedgerAccount>();
  const [adjusted, setAdjusted] = useState<LedgerAccount>();

  const columns: Column<LedgerAccount>[] = [
    { header: t('ledger.owner'), text: ({ ownerId }) => ownerId ?? t('ledger.operator') },
    { header: t('account'), text: ({ nameText }) => nameText[language] },
    { header: t('ledger.asset'), text: ({ asset }) => t(`ledger.assets.${asset}`) },
    { header: t('status'), text: ({ status }) => t(`ledger.statuses.${status}`) },
    { header: t('balance'), text: ({ balance }) => formatHundredths(balance), align: 'end' },
    { header: t('ledger.held'), text: ({ held }) => formatHundredths(held), align: 'end' },
    {
      header: t('actions'),
      align: 'end',
      cell: (account) => (
        <Flex justify="end" gap={2}>
          <SmallButton
            aria-pressed={account.id === shown?.id}
            variant={account.id === shown?.id ? 'primary' : 'secondary'}
            onClick={() => setShown(account.id === shown?.id ? undefined : account)}
          >
            {t('ledger.entries')}
          </SmallButton>
          {account.ownerId && account.status !== 'closed' && (
            <SmallButton onClick={() => setAdjusted(account)}>{t('ledger.adjust')}</SmallButton>
          )}
        </Flex>
      ),
    },
  ];
  return (
    <Page title={t('ledger.title')} description={t('ledger.description')}>
      <DataTable
        label={t('ledger.accounts')}
        query={useCall(listLedgerAccounts, { search })}
        columns={columns}
        rowKey={({ id }) => id}
        empty={t('ledger.noAccounts')}
        drawing="search"
        exportName="ledger-accounts"
        filters={<SearchBox label={t('ledger.search')} value={search} onChange={onSearch} />}
      />
      <Section
        title={shown ? `${t('ledger.entries')}: ${shown.nameText[language]}` : t('ledger.entries')}
      >
        <EntriesTable search={search} accountId={shown?.id} />
      </Section>
      {adjusted && <AdjustDialog account={adjusted} onClose={() => setAdjusted(undefined)} />}
    </Page>
  );
}

export function LedgerScreen(): ReactNode {
  const [search, setSearch] = useSearch();
  return <Ledger key={search} search={search} onSearch={setSearch} />;
}
