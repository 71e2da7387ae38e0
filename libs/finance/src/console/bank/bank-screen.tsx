import { Stack } from '@chakra-ui/react';
import { useCall } from '@krapao/api-client';
import { ImportForm } from '@krapao/csv-import';
import { useLanguage } from '@krapao/i18n';
import { DataTable, Figures, Page, SmallButton } from '@krapao/staff/console';
import { formatBaht, formatDate } from '@krapao/thai';
import { Badge, Panel, Section } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { SIDES } from '../../contract';
import { type FloatDay, getFloatProof, STATEMENT_IMPORT } from '../../contract/bank';
import { amountColumn } from '../amount-column';
import { useT } from '../texts';
import { Exceptions } from './exceptions';
import { Statements } from './statements';

export function BankScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [importing, setImporting] = useState(false);
  const query = useCall(getFloatProof, {});
  const latest = query.data?.[0];
  const importButton = (
    <SmallButton
      variant="primary"
      aria-expanded={importing}
      onClick={() => setImporting(!importing)}
    >
      {t('bank.import')}
    </SmallButton>
  );

  return (
    <Page title={t('bank.title')} description={t('bank.description')} actions={importButton}>
      {importing && (
        <Panel>
          <Stack gap={3}>
            {t('bank.importHelp')}
            <ImportForm of={STATEMENT_IMPORT} />
          </Stack>
        </Panel>
      )}
      {latest && (
        <Figures
          figures={[
            {
              label: t('bank.bankOn', { day: formatDate(latest.day, language) }),
              value: formatBaht(latest.bankSatang),
            },
            { label: t('bank.transit'), value: formatBaht(latest.transitSatang) },
            { label: t('bank.owed'), value: formatBaht(latest.owedSatang) },
            {
              label: t(latest.surplusSatang < 0 ? 'bank.shortfall' : 'bank.surplus'),
              value: formatBaht(Math.abs(latest.surplusSatang)),
              isBad: latest.surplusSatang < 0,
            },
          ]}
        />
      )}
      {SIDES.map((side) => (
        <Exceptions key={side} side={side} />
      ))}
      <Section title={t('bank.proof')}>
        <DataTable<FloatDay>
          label={t('bank.proof')}
          query={query}
          empty={t('bank.noProof')}
          drawing="bank"
          exportName="float-proof"
          rowKey={({ day }) => day}
          columns={[
            { header: t('day'), text: ({ day }) => formatDate(day, language) },
            amountColumn(t('bank.bank'), (row) => row.bankSatang),
            amountColumn(t('bank.transit'), (row) => row.transitSatang),
            amountColumn(t('bank.owed'), (row) => row.owedSatang),
            amountColumn(t('bank.surplus'), (row) => row.surplusSatang),
            amountColumn(t('bank.fees'), (row) => row.feesSatang),
            {
              header: t('status'),
              cell: ({ surplusSatang }) =>
                surplusSatang < 0 ? (
                  <Badge tone="danger">{t('bank.shortfall')}</Badge>
                ) : (
                  <Badge tone="success">{t('bank.covered')}</Badge>
                ),
            },
          ]}
        />
      </Section>
      <Statements />
    </Page>
  );
}
