import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDateTime } from '@krapao/thai';
import { DetailList } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { Sale } from '../../contract';
import { useT } from '../texts';
import { useSaleAmount } from './use-sale-amount';

export function SaleDetails({ sale }: { sale: Sale }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { refundedSatang, refundedFeeSatang } = sale;
  const amountOf = useSaleAmount(sale);
  return (
    <DetailList
      rows={[
        { label: t('sales.payer'), value: sale.payer[language] },
        { label: t('sales.time'), value: formatDateTime(sale.at, language) },
        { label: t('roles.cashier'), value: sale.cashier?.[language] },
        { label: t('paidBy'), value: t(`source.${sale.source}`) },
        { label: t('sales.amount'), value: amountOf(sale.amountSatang) },
        {
          label: t('sales.coupon'),
          value: sale.couponSatang ? formatBaht(sale.couponSatang) : '',
          extra: t('sales.couponLater'),
        },
        { label: t('sales.fee'), value: amountOf(sale.feeSatang) },
        { label: t('sales.refunded'), value: refundedSatang ? amountOf(refundedSatang) : '' },
        {
          label: t('sales.feeReturned'),
          value: refundedFeeSatang ? amountOf(refundedFeeSatang) : '',
        },
        { label: t('sales.note'), value: sale.note },
        { label: t('sales.reference'), value: sale.transactionId },
      ]}
    />
  );
}
