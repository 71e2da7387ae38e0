import { formatBaht } from '@krapao/thai';
import { DetailList } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { Quote } from '../../contract';
import { useT } from '../texts';

type Sums = Omit<Quote, 'lines' | 'feesSatang'> & { refundedSatang?: number };

export function Totals({ of }: { of: Sums }): ReactNode {
  const t = useT();
  const vat = t('totals.vat', { rate: of.vatBasisPoints / 100, amount: formatBaht(of.vatSatang) });
  return (
    <DetailList
      rows={[
        { label: t('totals.goods'), value: formatBaht(of.goodsSatang) },
        {
          label: t('totals.delivery'),
          value: of.deliverySatang ? formatBaht(of.deliverySatang) : t('free'),
        },
        { label: t('totals.total'), value: formatBaht(of.totalSatang), extra: vat },
        {
          label: t('totals.refunded'),
          value: of.refundedSatang ? formatBaht(of.refundedSatang) : undefined,
        },
      ]}
    />
  );
}
