import { chakra } from '@chakra-ui/react';
import { serverNow, useCall } from '@krapao/api-client';
import { useDownload } from '@krapao/frame';
import { useLanguage } from '@krapao/i18n';
import { CONTROL, Page, SmallButton } from '@krapao/staff/console';
import { bangkokMonth, formatBaht, formatMonth } from '@krapao/thai';
import { Loaded, Notice, Skeleton, useFilter } from '@krapao/ui';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { FORMATS } from '../../contract';
import { getDocumentLink, getTaxReportLink, getTaxSummary } from '../../contract/tax';
import { Facts } from '../facts';
import { useT } from '../texts';
import { ReportTable } from './report-table';

/** As long as tax documents must be kept. */
const MONTHS = 60;

export function TaxScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const months = Array.from({ length: MONTHS }, (_, back) => bangkokMonth(serverNow(), -back));
  const [month = bangkokMonth(serverNow()), setMonth] = useFilter('month', months);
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
      <chakra.select
        aria-label={t('month')}
        value={month}
        onChange={({ target }) => setMonth(target.value)}
        {...CONTROL}
      >
        {months.map((value) => (
          <option key={value} value={value}>
            {formatMonth(value, language)}
          </option>
        ))}
      </chakra.select>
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
            <Facts
              facts={[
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
