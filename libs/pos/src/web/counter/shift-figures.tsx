import { useLanguage } from '@krapao/i18n';
import { formatBaht, formatDateTime, formatHundredths } from '@krapao/thai';
import { DetailList } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { ShiftSummary } from '../../contract/team';
import { useT } from '../texts';

export function ShiftFigures({ summary }: { summary: ShiftSummary }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { openedAt, closedAt, awards, rewardsBurnt } = summary;
  const unlessNone = (satang: number): string | undefined =>
    satang === 0 ? undefined : formatBaht(satang);
  return (
    <DetailList
      rows={[
        { label: t('roles.cashier'), value: summary.cashier[language] },
        { label: t('shift.openedAt'), value: formatDateTime(openedAt, language) },
        {
          label: t('shift.closedAt'),
          value: closedAt ? formatDateTime(closedAt, language) : undefined,
        },
        { label: t('shift.sales'), value: String(summary.sales) },
        { label: t('shift.card'), value: formatBaht(summary.cardSatang) },
        { label: t('shift.cardRefunds'), value: unlessNone(-summary.cardRefundsSatang) },
        { label: t('sales.fee'), value: unlessNone(-summary.cardFeeSatang) },
        { label: t('shift.net'), value: formatBaht(summary.netSatang) },
        { label: t('shift.inPoints'), value: unlessNone(summary.pointsSatang) },
        { label: t('shift.pointsRefunds'), value: unlessNone(-summary.pointsRefundsSatang) },
        {
          label: t('shift.cash', { awards }),
          value: unlessNone(summary.cashSatang),
          extra: t('award.amount', { amount: formatHundredths(summary.awardedHundredths) }),
        },
        { label: t('shift.burnt'), value: rewardsBurnt > 0 ? String(rewardsBurnt) : undefined },
      ]}
    />
  );
}
