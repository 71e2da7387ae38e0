import { serverNow, useCall } from '@krapao/api-client';
import { useDownload } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import type { Language } from '@krapao/protocol';
import { DataTable, Figures, Page, SmallButton } from '@krapao/staff/console';
import {
  addMs,
  bangkokDay,
  bangkokMonth,
  formatHundredths,
  formatMonth,
  startOfBangkokMonth,
} from '@krapao/thai';
import { useFilter } from '@krapao/ui';
import { type ReactNode, useState } from 'react';
import { ASSETS, type BalanceRow, FORMATS } from '../../contract';
import { getJournalLink, getTrialBalance } from '../../contract/books';
import { amountColumn } from '../amount-column';
import { useT } from '../texts';
import { type Preset, useRange } from '../use-range';
import { Closings } from './closings';
import { CodeDialog } from './code-dialog';

function monthPreset(back: number, language: Language): Preset {
  const month = bangkokMonth(serverNow(), -back);
  const end = addMs(startOfBangkokMonth(bangkokMonth(serverNow(), 1 - back)), -1);
  return { label: formatMonth(month, language), from: `${month}-01`, to: bangkokDay(end) };
}

export function BooksScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const thisMonth = monthPreset(0, language);
  const [range, controls] = useRange([monthPreset(1, language), thisMonth], thisMonth);
  const [asset = 'baht', setAsset] = useFilter('asset', ASSETS);
  const query = useCall(getTrialBalance, range);
  const download = useDownload(getJournalLink);
  const [coded, setCoded] = useState<BalanceRow>();
  const rows = query.data?.rows.filter((row) => row.asset === asset);
  const total = (side: 'debitHundredths' | 'creditHundredths'): string =>
    formatHundredths((rows ?? []).reduce((sum, row) => sum + row[side], 0));

  return (
    <Page title={t('books.title')} description={t('books.description')} actions={controls}>
      <DataTable<BalanceRow>
        label={t('books.trialBalance')}
        query={{ data: rows, error: query.error, refetch: query.refetch }}
        empty={t('books.empty')}
        exportName={`trial-balance-${asset}-${range.from}-${range.to}`}
        rowKey={({ account, owned }) => `${asset} ${account} ${owned}`}
        filters={
          <>
            {ASSETS.map((value) => (
              <SmallButton
                key={value}
                variant={value === asset ? 'primary' : 'secondary'}
                aria-pressed={value === asset}
                onClick={() => setAsset(value)}
              >
                {t(`ledger.assets.${value}`)}
              </SmallButton>
            ))}
            {FORMATS.map((format) => (
              <SmallButton
                key={format}
                variant="plain"
                onClick={() => download({ ...range, asset, format, language })}
              >
                {t(`books.journal.${format}`)}
              </SmallButton>
            ))}
          </>
        }
        columns={[
          {
            header: t('books.code'),
            text: ({ code }) => code,
            cell: (row) => (
              <SmallButton variant="plain" px={0} onClick={() => setCoded(row)}>
                {row.code || t('books.setCode')}
              </SmallButton>
            ),
          },
          { header: t('account'), text: ({ name }) => name[language] },
          amountColumn(t('books.opening'), (row) => row.openingHundredths),
          amountColumn(t('books.debit'), (row) => row.debitHundredths),
          amountColumn(t('books.credit'), (row) => row.creditHundredths),
          amountColumn(t('books.closing'), (row) => row.closingHundredths),
        ]}
      />
      {rows && (
        <Figures
          figures={[
            { label: t('books.debits'), value: total('debitHundredths') },
            { label: t('books.credits'), value: total('creditHundredths') },
          ]}
        />
      )}
      <Closings />
      {coded && <CodeDialog row={coded} onClose={() => setCoded(undefined)} />}
    </Page>
  );
}
