import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDateTime } from '@krapao/thai';
import { DetailList } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { Sale } from '../../contract';
import { useT } from '../texts';

export function SaleDetails({ sale }: { sale: Sale }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { refundedSatang } = sale;
  return (
    <DetailList
      rows={[
        { label: t('sales.payer'), value: sale.payer[language] },
        { label: t('sales.time'), value: formatDateTime(sale.at, language) },
        { label: t('paidBy'), value: t(`source.${sale.source}`) },
        { label: t('sales.amount'), value: formatBaht(sale.amountSatang) },
        { label: t('sales.fee'), value: formatBaht(sale.feeSatang) },
        { label: t('sales.refunded'), value: refundedSatang ? formatBaht(refundedSatang) : '' },
        { label: t('sales.note'), value: sale.note },
        { label: t('sales.reference'), value: sale.transactionId },
      ]}
    />
  );
}
