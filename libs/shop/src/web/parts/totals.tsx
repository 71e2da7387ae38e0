import { formatBaht } from '@krapao/thai';
import { DetailList } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { Quote } from '../../contract';
import { useT } from '../texts';

import { refundedOf, type RefundView } from '@krapao/payments/contract';

type Sums = Omit<Quote, 'lines' | 'feesSatang' | 'coupon' | 'offer'> & { refunds?: RefundView[] };

export function Totals({ of }: { of: Sums }): ReactNode {
  const t = useT();
  const vat = t('totals.vat', { rate: of.vatBasisPoints / 100, amount: formatBaht(of.vatSatang) });
  const { backSatang, pendingSatang } = refundedOf(of.totalSatang, of.refunds ?? []);
  return (
    <DetailList
      rows={[
        { label: t('totals.goods'), value: formatBaht(of.goodsSatang) },
        {
          label: t('totals.discount'),
          value: of.discountSatang ? formatBaht(-of.discountSatang) : undefined,
        },
        {
          label: t('totals.delivery'),
          value: of.deliverySatang ? formatBaht(of.deliverySatang) : t('free'),
        },
        { label: t('totals.total'), value: formatBaht(of.totalSatang), extra: vat },
        {
          label: t('totals.refunded'),
          value: backSatang ? formatBaht(backSatang) : undefined,
        },
        {
          label: t('totals.refundPending'),
          value: pendingSatang ? formatBaht(pendingSatang) : undefined,
        },
      ]}
    />
  );
}
