import { formatBaht } from '@krapao/thai';
import { DetailList } from '@krapao/ui';
import type { ReactNode } from 'react';
import type { StoreSummary } from '../../contract';
import { useT } from '../texts';

export function Totals({ store: { totals } }: { store: StoreSummary }): ReactNode {
  const t = useT();
  const rows = (['day', 'month', 'year'] as const).map((period) => ({
    label: t(`totals.${period}`),
    value: formatBaht(totals[`${period}Satang`]),
  }));
  return <DetailList rows={rows} />;
}
