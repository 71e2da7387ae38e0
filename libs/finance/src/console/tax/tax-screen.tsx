import { useCall } from '@krapao/api-client';
import { useDownload } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { Figures, Page, SmallButton, useMonth } from '@krapao/staff/console';
import { formatBaht } from '@krapao/thai';
import { Loaded, Notice, Skeleton } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { FORMATS } from '../../contract';
import { getDocumentLink, getTaxReportLink, getTaxSummary } from '../../contract/tax';
import { useT } from '../texts';
import { ReportTable } from './report-table';

export function TaxScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const [month, monthList] = useMonth();
  const searched = useSearchParams()[0].get('number');
  const summary = useCall(getTaxSummary, { month });
  const download = useDownload(getTaxReportLink);
  const openDocument = useDownload(getDocumentLink);

  const actions = (
    <>
      {searched && (
        <SmallButton variant="primary" onClick={() => openDocument({ number: searched })}>
          {t('tax.open', { number: searched })}
        </SmallButton>
      )}
      {monthList}
      {(['pdf', ...FORMATS] as const).map((format) => (
        <SmallButton key={format} onClick={() => download({ month, format, language })}>
          {t(`tax.formats.${format}`)}
        </SmallButton>
      ))}
    </>
  );

  return (
    <Page title={t('tax.title')} description={t('tax.description')} actions={actions}>
      <Loaded query={summary} skeleton={<Skeleton h={20} />}>
        {({ issuer, valueSatang, vatSatang, ledgerVatSatang, accruedFeesSatang }) => (
          <>
            <Notice tone="warning">
              {!Object.values(issuer).every(Boolean) && t('tax.noIssuer')}
            </Notice>
            <Figures
              figures={[
                { label: t('tax.value'), value: formatBaht(valueSatang) },
                { label: t('tax.vat'), value: formatBaht(vatSatang) },
                {
                  label: t('tax.ledgerVat'),
                  value: formatBaht(ledgerVatSatang),
                  isBad: ledgerVatSatang !== vatSatang,
                },
                { label: t('tax.accrued'), value: formatBaht(accruedFeesSatang) },
              ]}
            />
          </>
        )}
      </Loaded>
      <ReportTable month={month} onOpen={(number) => openDocument({ number })} />
    </Page>
  );
}
