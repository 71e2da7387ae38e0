import { Box } from '@chakra-ui/react';
import { usePagedCall } from '@krapao/api-client';
import { useLanguage } from '@krapao/i18n';
import { DataTable, SmallButton } from '@krapao/staff/console';
import { formatDate, HEAD_OFFICE } from '@krapao/thai';
import type { ReactNode } from 'react';
import { listTaxReport, type ReportRow } from '../../contract/tax';
import { amountColumn } from '../amount-column';
import { useT } from '../texts';

export function ReportTable({
  month,
  onOpen,
}: {
  month: string;
  onOpen(number: string): void;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  return (
    <DataTable<ReportRow>
      label={t('tax.title')}
      query={usePagedCall(listTaxReport, { month })}
      empty={t('tax.empty')}
      rowKey={({ number }) => number}
      columns={[
        { header: t('tax.position'), text: ({ position }) => String(position) },
        { header: t('day'), noWrap: true, text: ({ day }) => formatDate(day, language) },
        {
          header: t('tax.number'),
          noWrap: true,
          cell: ({ number, lastNumber, printable }) => (
            <>
              {printable ? (
                <SmallButton variant="plain" px={0} minH={6} onClick={() => onOpen(number)}>
                  {number}
                </SmallButton>
              ) : (
                number
              )}
              {lastNumber !== number && <div>{`– ${lastNumber}`}</div>}
            </>
          ),
        },
        {
          header: t('tax.buyer'),
          cell: ({ buyer, kind, cites }) => (
            <>
              {buyer || t('tax.retail')}
              <Box textStyle="tiny" color="muted">
                {[t(`tax.kinds.${kind}`), cites].filter(Boolean).join(' ← ')}
              </Box>
            </>
          ),
        },
        { header: t('tax.taxId'), text: ({ taxId }) => taxId },
        {
          header: t('tax.place'),
          noWrap: true,
          text: ({ branch }) => (branch === HEAD_OFFICE ? t('tax.headOffice') : branch),
        },
        amountColumn(t('tax.value'), (row) => row.valueSatang),
        amountColumn(t('tax.vat'), (row) => row.vatSatang),
      ]}
    />
  );
}
